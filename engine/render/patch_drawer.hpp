#pragma once

#include "engine/core/patches.hpp"
#include "engine/render/instanced_meshes.hpp"

namespace engine {

/// Draws both sides of `Patches` with the current program, which finds their corners at location 0.
class PatchDrawer {
 public:
  void draw(const Patches& patches, DrawCounts& counts) const {
    glDisable(GL_CULL_FACE);
    glBindVertexArray(array_.name());
    fillBuffer(GL_ARRAY_BUFFER, corners_, patches.corners(), GL_STREAM_DRAW);
    setFloatAttribute(0, 3, sizeof(glm::vec3), 0);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(patches.corners().size()));
    ++counts.drawCalls;
    counts.triangles += patches.corners().size() / 3;
  }

 private:
  VertexArray array_;
  Buffer corners_;
};

}  // namespace engine
