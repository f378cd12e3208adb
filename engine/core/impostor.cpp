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
constexpr std::size_t kWest = 4;
/// The share of a mesh's height above which its rim lies.
constexpr float kRimFrom = 0.5F;
using Pictures = std::array<Raster<SurfaceHit>, kPictureSides.size()>;

/// Where the lines of a picture that run along `axis` are first and last covered, on average, from 0 to 1.
glm::vec2 meanOutline(const Raster<SurfaceHit>& hits, int axis) {
  glm::vec2 sum(0);
  int lines = 0;
  for (int line = 0; line < kPictureSide; ++line) {
    const auto misses = [&](int along) {
      return hits[axis == 0 ? glm::ivec2(along, line) : glm::ivec2(line, along)].part == nullptr;
    };
    int first = 0;
    int end = kPictureSide;
    while (first < end && misses(first)) ++first;
    while (first < end && misses(end - 1)) --end;
    if (first == end) continue;
    sum += glm::vec2(first, end);
    ++lines;
  }
  return lines == 0 ? glm::vec2(0, 1) : sum / static_cast<float>(lines * kPictureSide);
}

/// Makes transparent what lies lower than `height`, so that a fence's plinth is not painted on its top.
void cutOutBelow(float height, const Raster<SurfaceHit>& hits, Image& picture) {
  forEachTexel(picture.size, [&](glm::ivec2 at) {
    if (hits[at].height < height) picture[at].a = 0;
  });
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
  Image normals(atlas.size);
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    pictures[index] = Projection::of(frame, kPictureSides[index]).draw(mesh);
    Image picture =
        painter.paint(mesh, pictures[index], kPictureSides[index], impostor.texelSize * impostor.texelSize);
    if (index == kFront) impostor.frontColour = meanColour(picture, kPictureSide / 2);
    if (index == kTop) {
      const glm::vec4 whole = meanColour(picture, kPictureSide);
      cutOutBelow(frame.low.y + kRimFrom * size.y, pictures[index], picture);
      impostor.topColour = whole;
      impostor.rim = meanColour(picture, kPictureSide) / glm::vec4(1, 1, 1, std::max(whole.a, 1e-6F));
    }
    const glm::ivec2 corner(static_cast<int>(index) * kPictureSide, 0);
    const Image relief = reliefAt(mesh, pictures[index], kPictureSides[index]);
    forEachTexel(picture.size, [&](glm::ivec2 at) {
      atlas[corner + at] = picture[at];
      normals[corner + at] = relief[at];
    });
  }
  impostor.material = {
      .colour = glm::vec4(1), .texture = std::make_shared<Image>(std::move(atlas)), .repeats = false};
  impostor.relief = std::make_shared<Image>(std::move(normals));

  const bool flat = size.y < 0.2F * std::min(size.x, size.z);  // a floor tile
  if (flat) {
    impostor.box.low.y = frame.high.y;
  } else {
    const bool column =
        size.x < 0.4F * size.y;  // seen mostly from the sides, where a wall is seen from above
    const glm::vec2 across = column ? meanOutline(pictures[kFront], 0) : glm::vec2(0, 1);
    const glm::vec2 deep = column ? meanOutline(pictures[kWest], 0) : meanOutline(pictures[kTop], 1);
    const float sunk = meanOutline(pictures[kFront], 1).x;
    impostor.box = {frame.low + size * glm::vec3(across.x, 0, deep.x),
                    frame.low + size * glm::vec3(across.y, 1 - sunk, deep.y)};
    impostor.boxError = size.y * sunk;
    impostor.cover = std::min(1.0F, coverOf(pictures[kFront]) / ((1 - sunk) * (across.y - across.x)));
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

Image Impostor::topPicture() const {
  Image picture(glm::ivec2(kPictureSide), toPixel({topColour, 1}));
  if (!material.texture) return picture;
  forEachTexel(picture.size, [&](glm::ivec2 at) {
    picture[at] = (*material.texture)[at + glm::ivec2(int{kTop} * kPictureSide, 0)];
  });
  return picture;
}

Mesh Impostor::boxMesh() const {
  const Mesh plain = makeBox(box, {});
  Mesh mesh = paint(plain.positions(), plain.parts[0].indices);
  for (MeshPart& part : mesh.parts) {
    part.material.alphaMode = hasHoles() ? AlphaMode::Cutout : AlphaMode::Opaque;
    part.material.normalMap = relief;
    part.material.bakedNormals = true;
  }
  return mesh;
}

}  // namespace engine
