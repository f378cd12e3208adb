#include "engine/render/instanced_meshes.hpp"

#include <bit>

namespace engine {

InstancedMeshes::InstancedMeshes(std::span<const LodChain* const> chains) {
  for (const LodChain* chain : chains) {
    std::vector<Level>& levels = chains_.emplace_back();
    for (const Lod& lod : *chain) levels.push_back(uploadLevel(lod.mesh));
  }
  checkGlMemory();
}

const Texture* InstancedMeshes::textureOf(const Image* image, ColourSpace space, bool repeats) {
  return image == nullptr
             ? nullptr
             : &textures_.try_emplace({image, space, repeats}, *image, space, repeats).first->second;
}

InstancedMeshes::Level InstancedMeshes::uploadLevel(const Mesh& mesh) {
  Level level;
  std::vector<VertexIndex> indices;
  for (const MeshPart& part : mesh.parts) {
    const auto& [material, ofPart] = part;
    level.parts.push_back({material, mesh.shadingOf(part), indices.size(), ofPart.size(),
                           textureOf(material.texture.get(), ColourSpace::Srgb, material.repeats),
                           textureOf(material.normalMap.get(), ColourSpace::Linear, material.repeats)});
    indices.insert(indices.end(), ofPart.begin(), ofPart.end());
  }
  glBindVertexArray(level.array.name());
  fillBuffer(GL_ELEMENT_ARRAY_BUFFER, level.indices, indices, GL_STATIC_DRAW);
  fillBuffer(GL_ARRAY_BUFFER, level.vertices, mesh.vertices, GL_STATIC_DRAW);
  setFloatAttribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
  setFloatAttribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
  setFloatAttribute(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
  setFloatAttribute(3, 3, sizeof(Vertex), offsetof(Vertex, colour));
  return level;
}

void InstancedMeshes::upload(const DrawList& list) const {
  if (!list.instances().empty()) fillBuffer(GL_ARRAY_BUFFER, instances_, list.instances(), GL_STREAM_DRAW);
}

void InstancedMeshes::draw(const DrawList& list, const ProgramChooser& chooseProgram, Filter filter,
                           DrawCounts& counts) const {
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  for (const Batch& batch : list.batches()) {
    const Level& level = chains_[batch.mesh][batch.lod];
    for (const Part& part : level.parts) {
      Program* program = chooseProgram(batch, part.material, part.shading);
      if (program == nullptr) continue;
      program->set("materialColour", part.material.colour);
      program->set("alphaCutoff", part.material.alphaCutoff);
      if (part.texture != nullptr) part.texture->bind(0, filter);
      if (part.normalMap != nullptr) part.normalMap->bind(1, filter);
      setEnabled(GL_CULL_FACE, !part.material.drawsBacks());

      // OpenGL 3.3 has no base instance, so the attributes move instead.
      const std::size_t start = batch.first * sizeof(Instance);
      glBindVertexArray(level.array.name());
      setFloatAttribute(4, 4, sizeof(Instance), start + offsetof(Instance, position), 1);
      setFloatAttribute(5, 3, sizeof(Instance), start + offsetof(Instance, scale), 1);
      setFloatAttribute(6, 2, sizeof(Instance), start + offsetof(Instance, turn), 1);
      glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(part.indexCount), GL_UNSIGNED_INT,
                              std::bit_cast<const void*>(part.firstIndex * sizeof(VertexIndex)),
                              static_cast<GLsizei>(batch.count));
      ++counts.drawCalls;
      counts.triangles += part.indexCount / 3 * batch.count;
    }
  }
}

}  // namespace engine
