#include "maze/scene/wall_portrait.hpp"

#include <algorithm>

#include "maze/scene/wall_views.hpp"

namespace maze {
namespace {

using engine::Projection;

constexpr int kFacadeSide = 128;

/// The mean of the front and of the back.
engine::Image facadeOf(const std::array<engine::Mesh, 2>& meshes, const engine::Bounds& plane, bool hasHoles,
                       engine::SurfacePainter& painter) {
  const int side = hasHoles ? 2 * kFacadeSide : kFacadeSide;  // smooth edges for the shadows of bars
  const float texelArea = plane.size().x * plane.size().y / static_cast<float>(side * side);
  std::array<engine::Image, 2> pictures;
  for (std::size_t back = 0; back < 2; ++back) {
    const glm::vec3 towardsViewer(0, 0, back == 0 ? 1 : -1);
    Projection view = Projection::of(plane, towardsViewer);
    view.resolution = glm::ivec2(side);
    pictures[back] = painter.paint(meshes[back], view.draw(meshes[back]), towardsViewer, texelArea);
    if (hasHoles) pictures[back] = engine::halved(pictures[back]);
  }
  engine::forEachTexel(pictures[0].size, [&](glm::ivec2 at) {
    pictures[0][at] = engine::toPixel(
        (engine::toLinear(pictures[0][at]) + engine::toLinear(pictures[1][{kFacadeSide - 1 - at.x, at.y}])) /
        2.0F);
  });
  return pictures[0];
}

/// Of the first `rows`. Dark bars and pale posts mix as samples on screen do, which is darker than their
/// light.
glm::vec3 colourFromAfar(const engine::Image& facade, int rows) {
  glm::vec4 sum(0, 0, 0, 1e-6F);
  engine::forEachTexel({facade.size.x, rows}, [&](glm::ivec2 at) {
    const glm::vec4 colour = engine::toLinear(facade[at]);
    sum += colour.a * glm::vec4(glm::sqrt(glm::vec3(colour)), 1);
  });
  return sum * sum / (sum.a * sum.a);
}

float meanFaceOf(const engine::Mesh& wall, const engine::Bounds& plane) {
  glm::vec2 sum(0, 1e-6F);
  for (const float side : {1.0F, -1.0F}) {
    for (const engine::SurfaceHit& hit :
         Projection::slanted(plane, side, {0, 0}).scattered(64).draw(wall).values) {
      if (hit.part != nullptr) sum += glm::vec2(hit.height, 1);
    }
  }
  return std::max(0.0F, sum.x / sum.y);
}

/// Whether the walls' own ends would pass for posts.
bool haveSolidEnds(const WallSet& set, const WallProfile& profile) {
  engine::Bounds end = set.planeUpTo(profile.height);
  end.low.x = end.high.x - profile.thickness / 2;
  const Projection view = Projection::slanted(end, 1, {0, 0}).scattered(16);
  float cover = 0;
  for (const auto [wall, weight] : set.walls) cover += weight * engine::coverOf(view.draw(wall->mesh()));
  return cover > 0.75F;
}

void setPosts(WallLook& look, const WallSet& set, const WallProfile& profile) {
  const bool hasPosts = set.post != nullptr;
  look.postCover = hasPosts || (profile.shaped && haveSolidEnds(set, profile)) ? 1 : 0;
  look.postTopColour = hasPosts ? set.post->impostor.topColour : profile.topColour;
  look.postSideColour = hasPosts ? set.post->impostor.frontColour : look.sideColour;
}

}  // namespace

WallPortrait portrayWalls(const WallSet& set, const WallProfile& profile, engine::SurfacePainter& painter,
                          const engine::Progress& progress) {
  const engine::Bounds plane = set.planeUpTo(profile.top);
  const engine::Bounds slab = set.planeUpTo(profile.height);
  const Projection oblique = Projection::slanted(slab, 1, {1, 0}).scattered(96);
  const auto upperRows = static_cast<int>((1 - 0.85F * profile.height / profile.top) * kFacadeSide);
  WallPortrait portrait;
  WallLook& look = portrait.look;
  float obliqueCover = 0;
  for (const auto [wall, weight] : set.walls) {
    progress(0.2 * static_cast<double>(portrait.facades.size()) / static_cast<double>(set.walls.size()));
    const std::array meshes = set.withPosts(*wall);
    engine::Image& facade = portrait.facades.emplace_back(facadeOf(meshes, plane, profile.shaped, painter));
    look.sideColour += weight * colourFromAfar(facade, kFacadeSide);
    look.upperColour += weight * colourFromAfar(facade, upperRows);
    if (!profile.shaped) continue;
    obliqueCover += weight * engine::coverOf(oblique.draw(meshes[0]));
    look.faceOffset += weight * meanFaceOf(wall->mesh(), slab);
    if (set.post != nullptr) facade = facadeOf({wall->mesh(), wall->mesh()}, plane, true, painter);
  }
  look.obliqueGain = profile.cover > 0 ? std::max(0.0F, obliqueCover / profile.cover - 1) : 0;
  setPosts(look, set, profile);
  if (profile.shaped) {
    portrait.views =
        wallViewsOf(set, slab.movedBy({0, 0, look.faceOffset}), painter, engine::stageOf(progress, 0.2, 1));
  }
  return portrait;
}

}  // namespace maze
