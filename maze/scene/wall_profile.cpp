#include "maze/scene/wall_profile.hpp"

#include <algorithm>
#include <span>

namespace maze {
namespace {

using engine::Projection;

/// The height of the lowest hole, ignoring those below `from`.
float lowestHole(const engine::Raster<engine::SurfaceHit>& hits, float top, float from) {
  const float rowHeight = top / static_cast<float>(hits.size.y);
  for (int row = static_cast<int>(std::ceil(from / rowHeight)); row < hits.size.y; ++row) {
    const std::span samples(&hits[{0, hits.size.y - 1 - row}], static_cast<std::size_t>(hits.size.x));
    // One row less, since a hole's lower edge may have fallen between the samples.
    if (std::ranges::count(samples, nullptr, &engine::SurfaceHit::part) > 0)
      return static_cast<float>(std::max(row - 1, 0)) * rowHeight;
  }
  return top - rowHeight;
}

/// Staggered slats look solid square on, so the wall is also tried from above, below and both ends.
float solidHeightOf(const engine::Mesh& mesh, const engine::Bounds& plane, float side, float reach) {
  float height = plane.high.y;
  for (const glm::vec2 slant : {glm::vec2(0), {1.5F, 0}, {-1.5F, 0}, {0.3F, 1}, {-0.3F, -0.6F}}) {
    Projection view = Projection::slanted(plane, side, slant).scattered(slant == glm::vec2(0) ? 160 : 80);
    view.opaqueOnly = true;
    const float fromUnderFloor = std::max(0.0F, -slant.y) * reach;
    height = std::min(height, lowestHole(view.draw(mesh), plane.high.y, fromUnderFloor));
    if (height == 0) break;
  }
  return height;
}

/// A mean height would cut the tops off tall variants. So if they differ much, the slab is the tallest's, and
/// the others are walls with a hole at the top.
void allowForUnevenHeights(const WallSet& set, WallProfile& profile) {
  const auto heightOf = [](const WeightedShape& wall) { return wall.shape->impostor.box.high.y; };
  const float tallest = heightOf(std::ranges::max(set.walls, {}, heightOf));
  const auto isLow = [&](const WeightedShape& wall) { return heightOf(wall) < 0.85F * tallest; };
  if (std::ranges::none_of(set.walls, isLow)) return;
  glm::vec4 rim(0, 0, 0, 1e-6F);
  for (const WeightedShape& wall : set.walls) {
    const glm::vec4 own = wall.shape->impostor.rim;
    if (!isLow(wall)) rim += wall.weight * own.a * glm::vec4(glm::vec3(own), 1);
  }
  profile.height = std::max(profile.height, tallest);
  profile.rim = {glm::vec3(rim) / rim.a, rim.a};
}

/// The sizes, which follow from the bounds alone.
WallProfile outlineOf(const WallSet& set) {
  WallProfile profile;
  float cover = 0;
  for (const auto [wall, weight] : set.walls) {
    const engine::Bounds& bounds = wall->bounds();
    const glm::vec3 outermost = glm::max(-bounds.low, bounds.high);
    profile.height += weight * wall->impostor.box.high.y;
    profile.thickness += weight * wall->impostor.box.size().z;
    profile.topColour += weight * wall->impostor.topColour;
    profile.rim += weight * wall->impostor.rim;
    cover += weight * wall->impostor.cover;
    profile.top = std::max(profile.top, bounds.high.y);
    profile.reach = std::max({profile.reach, outermost.z, outermost.x - set.cellSize / 2});
  }
  profile.height = std::max(profile.height, 0.001F * set.cellSize);
  profile.openTop = profile.rim.a < 0.6F || (cover < 0.7F && profile.thickness < 0.15F * set.cellSize);
  allowForUnevenHeights(set, profile);
  profile.postHeight = profile.height;
  profile.postWidth = profile.thickness;
  if (const Shape* post = set.post) {
    const glm::vec3 outermost = glm::max(-post->bounds().low, post->bounds().high);
    profile.postHeight = post->impostor.box.high.y;
    profile.postWidth = post->impostor.box.size().z;
    profile.top = std::max(profile.top, post->bounds().high.y);
    profile.reach = std::max({profile.reach, outermost.x, outermost.z});
  }
  profile.top = std::max(profile.top, profile.height);
  // Under an open top, nothing marks the slab's height, so it takes in every spike and post.
  if (profile.openTop) profile.height = profile.top;
  return profile;
}

float strayFromSlab(const engine::Impostor& wall, const WallProfile& profile, float cellSize) {
  const glm::vec3 offSlab = glm::abs(wall.box.high - glm::vec3(0, profile.height, profile.thickness / 2));
  const float offEnds =
      std::abs(std::min(-wall.box.low.x, wall.box.high.x) - cellSize / 2) - profile.thickness / 2;
  return wall.boxError + std::max({offSlab.y, offSlab.z, offEnds});
}

}  // namespace

WallProfile measureWalls(const WallSet& set, const engine::Progress& progress) {
  WallProfile profile = outlineOf(set);
  const engine::Bounds plane = set.planeUpTo(profile.top);
  const Projection squareOn = Projection::slanted(set.planeUpTo(profile.height), 1, {0, 0}).scattered(96);

  profile.cover = 0;
  for (std::size_t index = 0; index < set.walls.size(); ++index) {
    progress(static_cast<double>(index) / static_cast<double>(set.walls.size()));
    const auto [wall, weight] = set.walls[index];
    const auto [front, back] = set.withPosts(*wall);
    profile.solidHeights.push_back(std::min(solidHeightOf(front, plane, 1, profile.reach),
                                            solidHeightOf(back, plane, -1, profile.reach)));
    const float cover = engine::coverOf(squareOn.draw(front));
    profile.cover += weight * cover;
    profile.shaped = profile.shaped || cover < 0.96F;
    profile.slabError = std::max(profile.slabError, strayFromSlab(wall->impostor, profile, set.cellSize));
  }
  return profile;
}

}  // namespace maze
