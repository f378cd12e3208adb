// A colour for each cell, or block of cells: the distance from the start, or the state of carving.
#include "floor_marks.glsl"

/// Premultiplied.
uniform sampler2D paint;
uniform float cellsPerTexel;

void main() {
  vec2 texels = (toGrid(position) + vec2(originCell)) / cellsPerTexel;
  vec2 footprint = footprintOf(texels), corner = floor(texels + 0.5);
  vec2 crisp = corner + clamp((texels - corner) / min(footprint, 1.0), -0.5, 0.5);
  pixel = textureLod(paint, crisp / vec2(textureSize(paint, 0)), log2(max(footprint.x, footprint.y))) *
          markOpacity(0.75, 0.2, 0.62);
}
