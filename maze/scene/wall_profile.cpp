#include "maze/scene/wall_profile.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

#include "maze/scene/wall_views.hpp"

namespace maze {
namespace {

constexpr int kFacadeSide = 128;

/// Posts all face one way, so walls along Z meet them turned: one is added each way.
engine::Mesh withPosts(const Shape& wall, const Shape* post, float cellSize, bool turnFirst) {
  engine::Mesh mesh = wall.mesh();
  if (post == nullptr) return mesh;
  for (const float end : {-0.5F, 0.5F}) {
    engine::Mesh copy = post->mesh();
    const float turn = (end < 0) == turnFirst ? glm::half_pi<float>() : 0;
    copy.transform(glm::rotate(glm::translate(glm::mat4(1), {end * cellSize, 0, 0}), turn, {0, 1, 0}));
    mesh.append(copy);
  }
  return mesh;
}

engine::Projection slantedView(const engine::Bounds& plane, float side, glm::vec2 slant, int resolution) {
  engine::Projection view = engine::Projection::slanted(plane, side, slant);
  view.resolution = glm::ivec2(resolution);
  return view;
}

/// How far out from its middle plane the wall's surface is, on average.
float meanFaceOf(const engine::Mesh& wall, const engine::Bounds& plane) {
  glm::vec2 sum(0, 1e-6F);
  for (const float side : {1.0F, -1.0F}) {
    for (const engine::SurfaceHit& hit : slantedView(plane, side, {0, 0}, 64).draw(wall).values) {
      if (hit.part != nullptr) sum += glm::vec2(hit.height, 1);
    }
  }
  return std::max(0.0F, sum.x / sum.y);
}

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
    engine::Projection view = slantedView(plane, side, slant, slant == glm::vec2(0) ? 160 : 80);
    view.opaqueOnly = true;
    const float fromUnderFloor = std::max(0.0F, -slant.y) * reach;
    height = std::min(height, lowestHole(view.draw(mesh), plane.high.y, fromUnderFloor));
    if (height == 0) break;
  }
  return height;
}

/// The mean of the front and of the back.
engine::Image facadeOf(const std::array<engine::Mesh, 2>& meshes, const engine::Bounds& plane, bool hasHoles,
                       engine::SurfacePainter& painter) {
  const int side = hasHoles ? 2 * kFacadeSide : kFacadeSide;  // smooth edges for the shadows of bars
  const float texelArea = plane.size().x * plane.size().y / static_cast<float>(side * side);
  std::array<engine::Image, 2> pictures;
  for (std::size_t back = 0; back < 2; ++back) {
    const glm::vec3 towardsViewer(0, 0, back == 0 ? 1 : -1);
    engine::Projection view = engine::Projection::of(plane, towardsViewer);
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

/// The sizes, which follow from the bounds alone.
WallProfile outlineOf(std::span<const WeightedShape> walls, const Shape* post, float cellSize) {
  WallProfile profile;
  float cover = 0;
  for (const auto [wall, weight] : walls) {
    const engine::Bounds& bounds = wall->bounds();
    const glm::vec3 outermost = glm::max(-bounds.low, bounds.high);
    profile.height += weight * wall->impostor.box.high.y;
    profile.thickness += weight * wall->impostor.box.size().z;
    profile.topColour += weight * wall->impostor.topColour;
    profile.rim += weight * wall->impostor.rim;
    cover += weight * wall->impostor.cover;
    profile.top = std::max(profile.top, bounds.high.y);
    profile.reach = std::max({profile.reach, outermost.z, outermost.x - cellSize / 2});
  }
  profile.height = std::max(profile.height, 0.001F * cellSize);
  profile.postHeight = profile.height;
  profile.postWidth = profile.thickness;
  if (post != nullptr) {
    const glm::vec3 outermost = glm::max(-post->bounds().low, post->bounds().high);
    profile.postHeight = post->impostor.box.high.y;
    profile.postWidth = post->impostor.box.size().z;
    profile.postCover = 1;
    profile.postTopColour = post->impostor.topColour;
    profile.postSideColour = post->impostor.frontColour;
    profile.top = std::max(profile.top, post->bounds().high.y);
    profile.reach = std::max({profile.reach, outermost.x, outermost.z});
  }
  profile.top = std::max(profile.top, profile.height);
  // Under an open top, nothing marks the slab's height, so it takes in every spike and post.
  if (profile.rim.a < 0.6F || (cover < 0.7F && profile.thickness < 0.15F * cellSize)) {
    profile.rim.a = 0;
    profile.height = profile.top;
  }
  return profile;
}

/// What only `shaped` walls need. `slab` is one cell's length of their middle plane.
void addViews(WallProfile& profile, std::span<const WeightedShape> walls, bool hasPosts,
              const engine::Bounds& slab, engine::SurfacePainter& painter) {
  const engine::Bounds whole{slab.low, {slab.high.x, profile.top, 0}};
  const engine::Bounds end{{slab.high.x - profile.thickness / 2, 0, 0}, slab.high};
  float endCover = 0;
  for (const auto [wall, weight] : walls) {
    profile.faceOffset += weight * meanFaceOf(wall->mesh(), slab);
    endCover += weight * engine::coverOf(slantedView(end, 1, {0, 0}, 16).draw(wall->mesh()));
  }
  if (!hasPosts) {
    profile.postCover = endCover > 0.75F ? 1 : 0;
    profile.postTopColour = profile.topColour;
    profile.postSideColour = profile.sideColour;
  }
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const Shape& wall = *walls[index].shape;
    if (hasPosts) profile.facades[index] = facadeOf({wall.mesh(), wall.mesh()}, whole, true, painter);
    appendWallViews(wall, slab.movedBy({0, 0, profile.faceOffset}), painter, profile.views);
  }
}

}  // namespace

WallProfile measureWalls(std::span<const WeightedShape> walls, const Shape* post, float cellSize,
                         engine::SurfacePainter& painter, const engine::Progress& progress) {
  WallProfile profile = outlineOf(walls, post, cellSize);
  const auto planeUpTo = [&](float top) {
    return engine::Bounds{{-cellSize / 2, 0, 0}, {cellSize / 2, top, 0}};
  };
  const engine::Bounds plane = planeUpTo(profile.top);
  const engine::Bounds slab = planeUpTo(profile.height);
  profile.solidHeight = profile.top;
  profile.cover = 0;
  float obliqueCover = 0;
  for (const auto [wall, weight] : walls) {
    progress(static_cast<double>(profile.facades.size()) / static_cast<double>(walls.size()));
    const std::array meshes{withPosts(*wall, post, cellSize, false), withPosts(*wall, post, cellSize, true)};
    profile.solidHeight = std::min({profile.solidHeight, solidHeightOf(meshes[0], plane, 1, profile.reach),
                                    solidHeightOf(meshes[1], plane, -1, profile.reach)});
    const float cover = engine::coverOf(slantedView(slab, 1, {0, 0}, 96).draw(meshes[0]));
    profile.cover += weight * cover;
    obliqueCover += weight * engine::coverOf(slantedView(slab, 1, {1, 0}, 96).draw(meshes[0]));
    profile.shaped = profile.shaped || cover < 0.96F;

    const engine::Bounds& box = wall->impostor.box;
    const glm::vec3 offSlab = glm::abs(box.high - glm::vec3(0, profile.height, profile.thickness / 2));
    const float offEnds = std::abs(std::min(-box.low.x, box.high.x) - cellSize / 2) - profile.thickness / 2;
    profile.slabError =
        std::max(profile.slabError, wall->impostor.boxError + std::max({offSlab.y, offSlab.z, offEnds}));

    const engine::Image& facade =
        profile.facades.emplace_back(facadeOf(meshes, plane, cover < 0.96F, painter));
    const auto upperRows = static_cast<int>((1 - 0.85F * profile.height / profile.top) * kFacadeSide);
    profile.sideColour += weight * colourFromAfar(facade, kFacadeSide);
    profile.upperColour += weight * colourFromAfar(facade, upperRows);
  }
  if (profile.shaped) addViews(profile, walls, post != nullptr, slab, painter);
  profile.obliqueGain = profile.cover > 0 ? std::max(0.0F, obliqueCover / profile.cover - 1) : 0;
  return profile;
}

}  // namespace maze
