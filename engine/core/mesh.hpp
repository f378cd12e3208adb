#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/bounds.hpp"
#include "engine/core/image.hpp"

namespace engine {

struct Vertex {
  glm::vec3 position{};
  glm::vec3 normal{};
  /// (0, 0) is the top left of an image, as in glTF.
  glm::vec2 uv{};
  /// Linear.
  glm::vec3 colour{1};
};
using VertexIndex = std::uint32_t;

enum class AlphaMode : std::uint8_t { Opaque, Cutout, Blend };

struct Material {
  /// Linear, with alpha. It multiplies the texture and the vertex colours.
  glm::vec4 colour{0.6F, 0.6F, 0.6F, 1};
  std::shared_ptr<const Image> texture;
  std::shared_ptr<const Image> normalMap;
  /// The normal map stands in for triangles that a LOD has lost. It holds what to add to the normal, in the
  /// mesh's own axes.
  bool bakedNormals = false;
  AlphaMode alphaMode = AlphaMode::Opaque;
  float alphaCutoff = 0.5F;
  bool doubleSided = false;
  /// No back showed in any view that was tried, so `doubleSided` matters only to exports.
  bool backsHidden = false;
  bool repeats = true;
  bool operator==(const Material&) const = default;

  [[nodiscard]] bool drawsBacks() const { return doubleSided && !backsHidden; }
};

/// Counter-clockwise triangles with one material.
struct MeshPart {
  Material material;
  std::vector<VertexIndex> indices;
};

/// Faceted if no triangle changes its normal or colour from corner to corner.
enum class Shading : std::uint8_t { Smooth, Faceted };

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<MeshPart> parts;

  [[nodiscard]] std::size_t triangleCount() const;
  [[nodiscard]] double area() const;
  [[nodiscard]] std::vector<glm::vec3> positions() const;
  [[nodiscard]] Bounds bounds() const;
  [[nodiscard]] bool isTextured() const;
  [[nodiscard]] Shading shadingOf(const MeshPart& part) const;

  /// `matrix` must not mirror.
  void transform(const glm::mat4& matrix);
  void append(const Mesh& other);
  /// Merges equal vertices, and drops those that no triangle uses and the parts that have none.
  void compact();
};

/// Calls `visit(a, b, c)` with the indices of each triangle.
template <class Visit>
void forEachTriangle(const std::vector<VertexIndex>& indices, Visit&& visit) {
  for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
    visit(indices[first], indices[first + 1], indices[first + 2]);
  }
}

/// Normal to the triangle, and twice its area long.
inline glm::vec3 areaNormal(glm::vec3 a, glm::vec3 b, glm::vec3 c) { return glm::cross(b - a, c - a); }

/// A box with each face mapped to the whole texture. It has no underside, and one of no height is a quad.
Mesh makeBox(const Bounds& box, const Material& material);

}  // namespace engine
