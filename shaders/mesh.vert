#include "mesh_varyings.glsl"

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec3 vertexColour;
layout(location = 4) in vec4 instancePositionAndRandom;
layout(location = 5) in vec3 instanceScale;
layout(location = 6) in vec2 instanceTurn;

uniform vec4 materialColour;
/// With FALSE_COLOUR: a hue, or below 0 to take it from the instance.
uniform float hue;

void main() {
  handOnUniforms();
  turn = instanceTurn;
  // Only boxes are stretched noticeably, so the normals need no scaling.
  position = turned(vertexPosition * instanceScale) + instancePositionAndRandom.xyz;
  float random = instancePositionAndRandom.w;
  gl_Position = viewProjection * vec4(position, 1);
#if FALSE_COLOUR
  colour = 0.45 + 0.4 * cos(6.2832 * ((hue < 0.0 ? random : hue) - vec3(0, 0.33, 0.67)));
#elif PLAIN
  colour = FLOOR == 1 ? kPlainFloor : kPlainWall;
#else
  vec3 tint = 1.0 + (random - 0.5) * 0.16 + (fract(random * 31.0) - 0.5) * vec3(0.05, 0, -0.06);
  colour = materialColour.rgb * vertexColour * tint;
#endif
  normal = turned(vertexNormal);
  uv = vertexUv;
  cells = toGrid(position);
  height = heightOf(position);
#if !LIT_PER_PIXEL
  Light light = lightOn(normal, position);
  ambient = light.ambient * colour;
  direct = light.direct * colour;
  haze = light.haze;
  colour = ambient + direct;
#endif
}
