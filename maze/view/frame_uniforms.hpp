#pragma once

#include "engine/render/program.hpp"

namespace maze {

struct Frame;

struct FrameUniforms {
  using mat4 = glm::mat4;
  using vec2 = glm::vec2;
  using vec3 = glm::vec3;
  using vec4 = glm::vec4;
  using ivec2 = glm::ivec2;
  using ivec3 = glm::ivec3;
#define FIELD(type, name) type name{};
#include "shaders/frame_fields.inc"
#undef FIELD

  static FrameUniforms of(const Frame& frame);

  void setIn(engine::Program& program) const {
#define FIELD(type, name) program.set(#name, name);
#include "shaders/frame_fields.inc"
#undef FIELD
  }
};

}  // namespace maze
