// Reads the pictures that show a see-through wall from every direction.
#include "facade.glsl"
#include "wall_views.inc"

uniform isamplerBuffer wallViews;

/// The pictures that suit one beam.
struct Views {
  /// Where they start in the buffer, for the walls on lines of constant x and of constant z.
  ivec2 start;
  int side;
};

/// `step` is the beam's direction over the ground, `climb` the sine of its pitch, and `width` is in cells.
Views viewsFor(vec2 step, float climb, float width) {
  vec2 slants = facadeU(step.yx) * (float(kSlantSteps) / (abs(step.x) + abs(step.y)));
  ivec2 slant = clamp(ivec2(slants + (float(kSlantSteps) - 0.5)), 0, kViewSlants - 1);
  int pitch = clamp(int((-climb - kLowestPitch) / kPitchStep + 0.5), 0, kViewPitches - 1);
  ivec2 fromBehind = ivec2(greaterThan(step, vec2(0)));
  // A float's exponent is its logarithm.
  int level = (floatBitsToInt(width * (1.2 * float(kViewSide))) >> 23) - 127;
  int side = kViewSide >> clamp(level, 0, kViewLevels - 1);
  int finerLevels = int(float(kViewSide * kViewSide - side * side) * (4.0 / 3.0) + 0.5);
  return Views(((fromBehind * kViewSlants + slant) * kViewPitches + pitch) * kViewTexels + finerLevels, side);
}

/// Two texels at once. `onX` tells the family of each wall, and `depth` is from 0 at its top to 1 at its
/// foot.
ivec2 readViews(Views views, bvec2 onX, vec2 variant, vec2 u, vec2 depth) {
  float texels = float(views.side) - 0.01;
  ivec2 index = ivec2(onX.x ? views.start.x : views.start.y, onX.y ? views.start.x : views.start.y) +
                ivec2(variant) * kWallTexels + ivec2(depth * texels) * views.side + ivec2(fract(u) * texels);
  return ivec2(texelFetch(wallViews, index.x).r, texelFetch(wallViews, index.y).r);
}

/// From 0 to 1.
vec2 fieldOf(ivec2 texels, int bits) { return vec2(texels & bits) * (1.0 / float(bits)); }

/// One row for each texel.
mat3x2 colourRootsOf(ivec2 texels) {
  return mat3x2(fieldOf(texels, kRedBits), fieldOf(texels, kGreenBits), fieldOf(texels, kBlueBits));
}
