// The solution, as a line that is never thinner than a few pixels.
#include "floor_marks.glsl"

uniform isamplerBuffer pathBits;
uniform sampler2D pathDensity;

void main() {
  vec2 cells = toGrid(position) - 0.5;  // the path's lines join the centres of cells
  vec2 footprint = footprintOf(cells), sharpness = 1.0 / min(footprint, 0.8);
  float size = max(footprint.x, footprint.y);
  float line = either(lineCover(pathBits, cells, clamp(1.2 * footprint, 0.07, 0.4), sharpness));

  vec2 place = (cells + vec2(originCell) + 0.75) / vec2(2 * textureSize(pathDensity, 0));
  float level = clamp(log2(size) - 0.5, 0.0, 6.0);
  float spread = dot(textureLod(pathDensity, place, level).rg, vec2(1)) * exp2(level + 1.0);
  float cover = mix(line, saturate(1.5 * spread), saturate(3.0 * size - 1.5));
  pixel = vec4(1.0, 0.27, 0.13, 1) * cover * markOpacity(0.95, 0.33, 0.9);
}
