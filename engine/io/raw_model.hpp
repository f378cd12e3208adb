#pragma once

#include <array>

#include "engine/io/import_context.hpp"

namespace engine {

/// What a reader found, before any repair.
struct RawModel {
  using Index = std::uint32_t;
  /// Any normal or UV index that is out of range counts as this.
  static constexpr Index kAbsent = ~Index{0};

  struct Corner {
    Index position = 0;
    Index normal = kAbsent;
    Index uv = kAbsent;
  };
  struct Triangle {
    std::array<Corner, 3> corners;
    Index surface = 0;
  };
  struct Surface {
    Material material;
    glm::mat3x2 uvTransform{1};
  };

  /// Finite.
  std::vector<glm::dvec3> positions;
  /// Linear, for the first positions; the rest are white.
  std::vector<glm::vec3> colours;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec2> uvs;
  std::vector<Triangle> triangles;
  std::vector<Surface> surfaces;

  /// Throws `FormatError` if that many more triangles would pass the limit.
  void checkRoomFor(std::size_t moreTriangles) const;
};

/// Centres the model, drops degenerate and doubled faces, and mends normals. Throws `FormatError` if no
/// face is left.
Model finishModel(RawModel raw, ImportContext& context, const Progress& progress);

}  // namespace engine
