#pragma once

#include <optional>

#include "engine/core/mesh.hpp"

namespace engine {

/// What a mesh shows at one point of a parallel view.
struct SurfaceHit {
  /// Null where nothing is in the way.
  const MeshPart* part = nullptr;
  /// Where the triangle's indices start in the part.
  std::uint32_t firstIndex = 0;
  /// The weights of its second and third corners.
  glm::vec2 weights{};
  /// Larger is nearer.
  float height = std::numeric_limits<float>::lowest();
  bool facesViewer = false;
};

/// A parallel view, drawn on the CPU so that meshes can be measured without OpenGL.
struct Projection {
  /// Takes a point to (u, v, height): u rightwards and v downwards from 0 to 1, and height towards the
  /// viewer.
  glm::mat4x3 matrix{1};
  glm::ivec2 resolution{128};
  /// Moves each sample at random within its texel, so that no slit or bar can hide between the rows.
  bool jitter = false;
  /// Skips the faces that the renderer would cull.
  bool cullBackFaces = true;
  /// Skips blended parts. Otherwise they cover their share of the samples.
  bool opaqueOnly = false;

  /// The view of `box` from its side with the unit normal `side`, which must be along an axis.
  static Projection of(const Bounds& box, glm::vec3 side);
  /// A view onto a rectangle of constant Z, from its front (`side` 1) or back (-1). The eye is
  /// `slant` along X and Y for each metre out.
  static Projection slanted(const Bounds& rectangle, float side, glm::vec2 slant);

  /// The same view for measuring: jittered, with that many samples along each side.
  [[nodiscard]] Projection scattered(int samples) const;

  /// The hits point into `mesh`.
  [[nodiscard]] Raster<SurfaceHit> draw(const Mesh& mesh) const;
};

/// The share of the samples that hit something.
float coverOf(const Raster<SurfaceHit>& hits);

/// The normal on the viewer's side. `hit` must have a part.
glm::vec3 normalAt(const Mesh& mesh, const SurfaceHit& hit);

/// How the normals of `mesh` differ from `towardsViewer` at its hits, from -1 to 1 in the mesh's own axes.
Image reliefAt(const Mesh& mesh, const Raster<SurfaceHit>& hits, glm::vec3 towardsViewer);

/// Gives the colours of meshes at their hits, keeping the reduced textures that it makes for that.
class SurfacePainter {
 public:
  /// `texelArea` is the area of the mesh that one hit stands for. Misses are transparent.
  /// What slopes away from `towardsLight` is darkened, to keep some of the relief in a flat picture.
  Image paint(const Mesh& mesh, const Raster<SurfaceHit>& hits, std::optional<glm::vec3> towardsLight,
              float texelArea);

 private:
  struct MipChain {
    std::shared_ptr<const Image> full;
    std::vector<Image> reduced;
  };
  /// `texture`, reduced until about one of its texels covers `uvArea`.
  const Image& reducedTo(const std::shared_ptr<const Image>& texture, float uvArea);

  std::vector<MipChain> chains_;
};

}  // namespace engine
