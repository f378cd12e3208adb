#include "frame.glsl"

layout(location = 0) in vec3 corner;

/// A depth from -1 to 1 for the whole patch; or anything above that, to keep its own.
uniform float fixedDepth;

out vec3 position;

void main() {
  handOnUniforms();
  position = corner;
  gl_Position = viewProjection * vec4(corner, 1);
  if (fixedDepth <= 1.0) gl_Position.z = fixedDepth * gl_Position.w;
}
