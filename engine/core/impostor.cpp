#include "engine/core/impostor.hpp"

#include <algorithm>
#include <array>

#include "engine/core/normals.hpp"

namespace engine {
namespace {

constexpr int kPictureSide = 128;
constexpr std::array<glm::vec3, 5> kPictureSides{{{0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}}};
constexpr std::size_t kFront = 0;
constexpr std::size_t kTop = 2;
using Pictures = std::array<Raster<SurfaceHit>, kPictureSides.size()>;

/// The mean row, as a share of the height, at which the columns of a picture are first and last covered.
glm::vec2 meanOutline(const Raster<SurfaceHit>& hits) {
  glm::vec2 sum(0);
  int columns = 0;
  for (int x = 0; x < hits.size.x; ++x) {
    int first = 0;
    int end = hits.size.y;
    while (first < end && hits[{x, first}].part == nullptr) ++first;
    while (first < end && hits[{x, end - 1}].part == nullptr) --end;
    if (first == end) continue;
    sum += glm::vec2(first, end);
    ++columns;
  }
  return columns == 0 ? glm::vec2(0, 1) : sum / static_cast<float>(columns * hits.size.y);
}

/// The distance from the box's faces within which nine tenths of the mesh's surface lie.
float strayFrom(const Bounds& box, const Pictures& pictures, bool flat) {
  float worst = 0;
  for (std::size_t picture = flat ? kTop : kFront; picture <= kTop; ++picture) {
    const glm::vec3 side = kPictureSides[picture];
    const float face = std::max(glm::dot(side, box.low), glm::dot(side, box.high));
    std::vector<float> strays{0};
    for (const SurfaceHit& hit : pictures[picture].values) {
      // What lies below the top is seen from the sides, and counted there.
      if (hit.part != nullptr) strays.push_back(std::min(std::abs(hit.height - face), box.size().z / 2));
    }
    const auto tenth = strays.begin() + static_cast<std::ptrdiff_t>(strays.size() * 9 / 10);
    std::ranges::nth_element(strays, tenth);
    worst = std::max(worst, *tenth);
  }
  return worst;
}

}  // namespace

Impostor Impostor::of(const Mesh& mesh, SurfacePainter& painter) {
  Impostor impostor;
  const Bounds frame = impostor.frame = impostor.box = mesh.bounds();
  const glm::vec3 size = frame.size();
  impostor.texelSize = std::max({size.x, size.y, size.z}) / kPictureSide;

  Pictures pictures;
  Image atlas({kPictureSide * static_cast<int>(pictures.size()), kPictureSide});
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    pictures[index] = Projection::of(frame, kPictureSides[index]).draw(mesh);
    const Image picture = painter.paint(mesh, pictures[index], impostor.texelSize * impostor.texelSize);
    if (index == kTop) impostor.topColour = meanColour(picture, kPictureSide);
    const glm::ivec2 corner(static_cast<int>(index) * kPictureSide, 0);
    forEachTexel(picture.size, [&](glm::ivec2 at) { atlas[corner + at] = picture[at]; });
  }
  impostor.material = {
      .colour = glm::vec4(1), .texture = std::make_shared<Image>(std::move(atlas)), .repeats = false};

  const bool flat = size.y < 0.2F * std::min(size.x, size.z);  // a floor tile
  if (flat) {
    impostor.box.low.y = frame.high.y;
  } else {
    const glm::vec2 fromAbove = meanOutline(pictures[kTop]);
    const float sunk = meanOutline(pictures[kFront]).x;
    impostor.box.low.z = frame.low.z + size.z * fromAbove.x;
    impostor.box.high.z = frame.low.z + size.z * fromAbove.y;
    impostor.box.high.y -= size.y * sunk;
    impostor.boxError = size.y * sunk;
    impostor.cover = std::min(1.0F, coverOf(pictures[kFront]) / (1 - sunk));
  }
  impostor.boxError = std::max({impostor.boxError, strayFrom(impostor.box, pictures, flat),
                                impostor.hasHoles() ? impostor.box.size().z / 2 : 0});
  return impostor;
}

Mesh Impostor::paint(const std::vector<glm::vec3>& positions, const std::vector<VertexIndex>& indices) const {
  std::vector<VertexIndex> kept;
  forEachTriangle(indices, [&](VertexIndex a, VertexIndex b, VertexIndex c) {
    if (areaNormal(positions[a], positions[b], positions[c]) != glm::vec3(0))
      kept.insert(kept.end(), {a, b, c});
  });
  const std::vector<glm::vec3> normals = creasedNormals(positions, kept);
  std::array<glm::mat4x3, kPictureSides.size()> views{};
  std::ranges::transform(kPictureSides, views.begin(),
                         [this](glm::vec3 side) { return Projection::of(frame, side).matrix; });

  Mesh mesh{{}, {{material, {}}}};
  forEachTriangle(kept, [&](VertexIndex a, VertexIndex b, VertexIndex c) {
    const glm::vec3 normal = areaNormal(positions[a], positions[b], positions[c]);
    const auto* side = std::ranges::max_element(kPictureSides, {},
                                                [&](glm::vec3 towards) { return glm::dot(towards, normal); });
    const auto picture = static_cast<std::size_t>(side - kPictureSides.begin());
    for (const VertexIndex corner : {a, b, c}) {
      constexpr float kInset = 1.0F / kPictureSide;  // keeps the filter off the next picture
      const glm::vec2 uv =
          glm::clamp(glm::vec2(views[picture] * glm::vec4(positions[corner], 1)), kInset, 1 - kInset);
      mesh.parts[0].indices.push_back(static_cast<VertexIndex>(mesh.vertices.size()));
      mesh.vertices.push_back({positions[corner],
                               normals[mesh.vertices.size()],
                               {(static_cast<float>(picture) + uv.x) / kPictureSides.size(), uv.y}});
    }
  });
  mesh.compact();
  return mesh;
}

Mesh Impostor::boxMesh() const {
  const Mesh plain = makeBox(box, {});
  std::vector<glm::vec3> positions;
  for (const Vertex& vertex : plain.vertices) positions.push_back(vertex.position);
  Mesh mesh = paint(positions, plain.parts[0].indices);
  for (MeshPart& part : mesh.parts)
    part.material.alphaMode = hasHoles() ? AlphaMode::Cutout : AlphaMode::Opaque;
  return mesh;
}

}  // namespace engine
