// Pictures of the fitted walls, for what a slab cannot tell: their holes, outline and colours.
#include "frame.glsl"
#include "place_hash.glsl"

uniform sampler2DArray facades;

float variantFor(ivec2 cell, int salt) {
  vec4 choice = vec4(placeHash(uint(cell.x), uint(cell.y), uint(salt)));
  return dot(step(variantSharesLow, choice) + step(variantSharesHigh, choice), vec4(1));
}

/// Which variant stands on `line` at `along`.
vec2 variantsAt(vec2 line, vec2 along) {
#if VARIANTS
  ivec2 lines = ivec2(line) + originCell, places = ivec2(floor(along)) + originCell.yx;
  return vec2(variantFor(ivec2(lines.x, places.x), variantSalts.x),
              variantFor(ivec2(places.y, lines.y), variantSalts.y));
#else
  return vec2(0);
#endif
}

/// A wall on a line of constant x is turned so that it runs backwards.
vec2 facadeU(vec2 along) { return along * vec2(-1, 1); }

/// `blur` is in cells.
vec4 facadeAt(float u, float height, float variant, float blur) {
  return decoded(textureLod(facades, vec3(u, 1.0 - height / facadeTop, variant), log2(blur * 128.0)));
}
