#pragma once

#include "engine/core/projection.hpp"

namespace engine {

/// Pictures of a mesh from five sides, with which any rough stand-in for it can be painted.
struct Impostor {
  /// Holds the pictures side by side.
  Material material;
  /// The normals in the same pictures, as offsets, so that filtering from one into the next does no harm.
  std::shared_ptr<const Image> relief;
  /// The bounds of the mesh, which the pictures span.
  Bounds frame;
  /// The box that hides as much as the mesh does: as thick as it looks from above, and of its mean height.
  Bounds box;
  /// How far the mesh strays from that box.
  float boxError = 0;
  /// The length that one texel spans.
  float texelSize = 0;
  /// The share of its outline that the mesh covers, seen along Z.
  float cover = 1;
  /// Linear: seen from above, and the upper half seen along Z.
  glm::vec3 topColour{};
  glm::vec3 frontColour{};
  /// The colour of its upper half, seen from above, and the share of the whole that this covers.
  glm::vec4 rim{};

  static Impostor of(const Mesh& mesh, SurfacePainter& painter);

  /// Triangles with the given corners, each painted from the picture that faces it best.
  [[nodiscard]] Mesh paint(const std::vector<glm::vec3>& positions,
                           const std::vector<VertexIndex>& indices) const;
  /// `box`, painted. If the mesh has holes, they are cut out of it.
  [[nodiscard]] Mesh boxMesh() const;
  /// The view from above, with -Z at the top.
  [[nodiscard]] Image topPicture() const;
  [[nodiscard]] bool hasHoles() const { return cover < 0.96F; }
};

}  // namespace engine
