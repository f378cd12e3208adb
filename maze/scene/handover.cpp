#include "maze/scene/handover.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace maze {
namespace {

/// How a kit hands over.
struct Style {
  /// As a share of where the fade ends.
  double fadeStart;
  /// The least share of the distance that size on screen alone would choose.
  double nearest;
  /// What the pixels of an instance cost.
  double trianglesWorthAnInstance;
  /// How many cells past the fade a ray may still meet instances, rather than the curtain.
  double overlap;
  /// How much the foreshortening of cells counts towards the filtered level.
  double foreshortening;
};

Style styleOf(const Kit& kit) {
  if (!kit.profile.shaped)
    return {.fadeStart = 0.82,
            .nearest = 0.5,
            .trianglesWorthAnInstance = 15,
            .overlap = 3,
            .foreshortening = 0.6};
  // Shaped walls hide little, so all their pixels are drawn. But the thinner they are, the more truly the far
  // field shows them, and the nearer and quicker it can take over.
  const double thickness = kit.profile.thickness / kit.metrics.cellSize;
  return {.fadeStart = 1 - 0.4 * std::clamp(thickness, 0.1, 0.45),
          .nearest = std::clamp(1.5 * thickness, 0.25, 0.5),
          .trianglesWorthAnInstance = 100 * kit.profile.height / kit.metrics.cellSize,
          .overlap = 0,
          // Rows of posts show much further than wall tops would.
          .foreshortening = kit.profile.openTop ? 0.16 : 0.6};
}

/// The mean over a disc of instances, at whose rim a LOD may stray by `rimError`. It changes smoothly, so the
/// hand-over does not jump.
double meanTriangles(const engine::LodChain& lods, double rimError) {
  double mean = 0;
  double finer = 0;
  for (const engine::Lod& lod : lods) {
    const double from = std::min(lod.error / rimError, 1.0);
    const auto triangles = static_cast<double>(lod.mesh.triangleCount());
    mean += (triangles - std::exchange(finer, triangles)) * (1 - from * from);
  }
  return mean;
}

/// Of the heaviest wall and the post.
double trianglesOfACell(const Kit& kit, double rimError) {
  double most = 0;
  for (const Piece& wall : kit.walls()) most = std::max(most, meanTriangles(wall.shape->lods, rimError));
  return most + (kit.post ? meanTriangles(kit.pieces[*kit.post].shape->lods, rimError) : 0);
}

/// A thin strip of far field costs more than the instances that it saves, so the fade moves out, smoothly,
/// past a maze that ends soon after it.
double stretchedOverSmallMaze(double end, double affordable, const engine::Camera& camera, const Kit& kit,
                              Size size) {
  const glm::dvec3 eye = camera.pose.position;
  const glm::dvec3 farCorner = glm::max(eye, kit.metrics.extentOf(size) - eye) + kit.metrics.cellSize;
  const double past = glm::length(farCorner) / styleOf(kit).fadeStart;
  return std::max(end, std::min(affordable, glm::mix(past, end, glm::smoothstep(1.5, 2.3, past / end))));
}

}  // namespace

double groundRadius(const engine::Camera& camera, const Kit& kit, double distance) {
  if (camera.orthographicDistance)
    return distance > *camera.orthographicDistance ? std::numeric_limits<double>::infinity() : 0;
  const double above = std::max(0.0, camera.pose.position.y - kit.profile.height);
  return std::sqrt(std::max(0.0, distance * distance - above * above));
}

Handover Handover::choose(const engine::Camera& camera, const Kit& kit, Size size,
                          const HandoverBudget& budget) {
  // Above this height, a picture gets sharper walls rather than more instances.
  constexpr double kFullDetailRows = 1080;
  constexpr double kLeastCellWidth = 24;
  const Style style = styleOf(kit);
  const double cell = kit.metrics.cellSize;
  const double above =
      camera.orthographicDistance.value_or(std::max(0.0, camera.pose.position.y - kit.profile.height));
  const double onePixelAt = camera.focalLength() * cell;

  // At distance d, a cell is onePixelAt / d wide, and foreshortened by above / d.
  const double scaled = onePixelAt * std::min(1.0, kFullDetailRows / camera.viewport.y);
  const double bySize =
      std::max({scaled / kLeastCellWidth, std::cbrt(scaled * scaled * above / budget.cellPixels), 4 * cell});
  // Pieces that are unlike a slab stay longer, and heavy ones leave sooner.
  const double unlikeSlab = std::max({kit.profile.slabError, kit.profile.postHeight - kit.profile.height,
                                      kit.profile.postWidth - kit.profile.thickness});
  const double byLikeness = unlikeSlab * scaled / cell / budget.errorPixels;
  const double affordableCells =
      static_cast<double>(kit.profile.shaped ? budget.shapedTriangles : budget.triangles) /
      (trianglesOfACell(kit, bySize / camera.focalLength()) + style.trianglesWorthAnInstance);
  const double byCost = std::hypot(cell * std::sqrt(affordableCells), above);
  double end = std::clamp(std::min(std::max(bySize, byLikeness), byCost), style.nearest * bySize, 2 * bySize);
  if (!camera.orthographicDistance) end = stretchedOverSmallMaze(end, byCost, camera, kit, size);
  const auto distanceWhereAPixelSpans = [&](double cells, double foreshortening) {
    return std::max(end,
                    std::min(cells * onePixelAt, std::sqrt(cells * onePixelAt * above / foreshortening)));
  };

  Handover handover{{style.fadeStart * end, end},
                    {distanceWhereAPixelSpans(0.75, style.foreshortening),
                     distanceWhereAPixelSpans(1.15, style.foreshortening) * 1.01}};
  if (budget.floorBlur && kit.profile.isAiry()) {
    const double start = distanceWhereAPixelSpans(*budget.floorBlur, 1);
    handover.toMeanFloor = {start, 1.25 * start};
  }
  // A ray that passes the wall tops at the end of the fade goes on a little before it lands.
  const double radius = groundRadius(camera, kit, end);
  handover.instanceRadius = radius;
  if (radius > 0 && !camera.orthographicDistance) {
    handover.instanceRadius +=
        above > 0 ? std::min(radius * kit.profile.height / above, style.overlap * cell) : 0;
  }
  return handover;
}

}  // namespace maze
