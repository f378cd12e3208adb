#include "maze/scene/handover.hpp"

#include <algorithm>
#include <cmath>

namespace maze {
namespace {

/// The width on screen below which a cell leaves the instances at any angle. Walls that are still heavy
/// there, such as fences, whose bars no LOD can drop, leave sooner.
double leastCellWidth(const Kit& kit) {
  constexpr double kWidth = 24;
  constexpr double kLightWall = 24;
  std::size_t triangles = 0;
  for (const Piece& wall : kit.walls()) {
    const engine::LodTable table = engine::LodTable::of(wall.shape->lods, false);
    triangles = std::max(
        triangles, table.levels[table.levelFor(static_cast<float>(kit.metrics.cellSize / kWidth))].triangles);
  }
  const double weight = static_cast<double>(triangles) / kLightWall;
  return kWidth * std::clamp(std::sqrt(weight), kit.profile.shaped ? 1.5 : 1.0, 2.5);
}

}  // namespace

double groundRadius(const engine::Camera& camera, const Kit& kit, double distance) {
  if (camera.orthographicDistance)
    return distance > *camera.orthographicDistance ? std::numeric_limits<double>::infinity() : 0;
  const double above = std::max(0.0, camera.pose.position.y - kit.profile.height);
  return std::sqrt(std::max(0.0, distance * distance - above * above));
}

Handover Handover::choose(const engine::Camera& camera, const Kit& kit, double cellPixels) {
  // Above this height, a picture gets sharper walls rather than more instances.
  constexpr double kFullDetailRows = 1080;
  const double cell = kit.metrics.cellSize;
  const double above =
      camera.orthographicDistance.value_or(std::max(0.0, camera.pose.position.y - kit.profile.height));
  const double onePixelAt = camera.focalLength() * cell;

  // At distance d, a cell is onePixelAt / d wide, and foreshortened by above / d.
  const double scaled = onePixelAt * std::min(1.0, kFullDetailRows / camera.viewport.y);
  const double width = leastCellWidth(kit);
  const double area = cellPixels * (width / 24) * (width / 24);
  const double end = std::max({scaled / width, std::cbrt(scaled * scaled * above / area), 4 * cell});
  const auto distanceWhereAPixelSpans = [&](double cells) {
    constexpr double kForeshorteningWeight = 0.6;
    return std::max(
        end, std::min(cells * onePixelAt, std::sqrt(cells * onePixelAt * above / kForeshorteningWeight)));
  };

  Handover handover{{0.82 * end, end},
                    {distanceWhereAPixelSpans(0.75), distanceWhereAPixelSpans(1.15) * 1.01}};
  // A ray that passes the wall tops at the end of the fade goes on a little before it lands.
  const double radius = groundRadius(camera, kit, end);
  handover.instanceRadius = radius;
  if (radius > 0 && !camera.orthographicDistance) {
    handover.instanceRadius += above > 0 ? std::min(radius * kit.profile.height / above, 3 * cell) : 0;
  }
  return handover;
}

}  // namespace maze
