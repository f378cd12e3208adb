#pragma once

#include "maze/view/frame.hpp"

namespace maze {

struct FrameUniforms {
  using mat4 = glm::mat4;
  using vec2 = glm::vec2;
  using vec3 = glm::vec3;
  using vec4 = glm::vec4;
  using ivec2 = glm::ivec2;
  using ivec3 = glm::ivec3;
#include "shaders/frame_fields.glsl"
};
static_assert(sizeof(FrameUniforms) % sizeof(glm::vec4) == 0);

FrameUniforms uniformsFor(const Frame& frame);

/// A unit vector towards the sun.
glm::dvec3 directionTo(const Sun& sun);

}  // namespace maze
