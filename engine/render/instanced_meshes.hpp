#pragma once

#include <map>

#include "engine/core/draw_list.hpp"
#include "engine/render/program.hpp"
#include "engine/render/texture.hpp"

namespace engine {

struct DrawCounts {
  std::size_t drawCalls = 0;
  std::size_t triangles = 0;
};

/// LOD chains on the GPU, drawn from a `DrawList` with `glDrawElementsInstanced`.
///
/// Vertex shaders find the members of `Vertex` at locations 0 to 3, and of `Instance` at 4 (position and
/// random), 5 and 6. The uniforms `materialColour` and `alphaCutoff` are set, and the material's texture
/// and normal map are on units 0 and 1.
class InstancedMeshes {
 public:
  /// Makes a program current for one part of a batch, or returns null to skip that part.
  using ProgramChooser = std::function<Program*(const Batch&, const Material&, Shading)>;

  /// A `MeshId` is an index into `chains`.
  explicit InstancedMeshes(std::span<const LodChain* const> chains);

  /// Uploads the instances, for the calls of `draw` that follow.
  void upload(const DrawList& list) const;
  void draw(const DrawList& list, const ProgramChooser& chooseProgram, Filter filter,
            DrawCounts& counts) const;

 private:
  struct Part {
    Material material;
    Shading shading = Shading::Smooth;
    std::size_t firstIndex = 0;
    std::size_t indexCount = 0;
    const Texture* texture = nullptr;
    const Texture* normalMap = nullptr;
  };
  struct Level {
    VertexArray array;
    Buffer vertices;
    Buffer indices;
    std::vector<Part> parts;
  };

  Level uploadLevel(const Mesh& mesh);
  const Texture* textureOf(const Image* image, ColourSpace space, bool repeats);

  std::vector<std::vector<Level>> chains_;
  std::map<std::tuple<const Image*, ColourSpace, bool>, Texture> textures_;
  Buffer instances_;
};

}  // namespace engine
