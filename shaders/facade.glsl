// Pictures of the fitted walls and floor, for what a slab cannot tell: their holes, outline and colours.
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

/// How much a wall on each `line` would cover at `along` and `height`.
vec2 coverOnLines(vec2 line, vec2 along, vec2 height, vec2 blur) {
  vec2 u = facadeU(along), variants = variantsAt(line, along);
  return vec2(facadeAt(u.x, height.x, variants.x, blur.x).a, facadeAt(u.y, height.y, variants.y, blur.y).a);
}

/// The colour of the floor's or block's `layer` at `cells`. If `turned` is 1, it is turned as its instance
/// is.
vec3 tileAt(vec2 cells, float blur, float layer, int turned) {
  vec2 cell = floor(cells), uv = cells - cell - 0.5;
  uvec2 place = uvec2(ivec2(cell) + originCell);
  int turns = turnsFrom(placeHash(place.x, place.y, uint(floorSalt))) * turned;
  if ((turns & 1) != 0) uv = vec2(-uv.y, uv.x);
  if ((turns & 2) != 0) uv = -uv;
  return decoded(textureLod(facades, vec3(uv + 0.5, layer), log2(blur * 128.0))).rgb;
}
