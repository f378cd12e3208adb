// A ring on the floor, or with FLOOR off, the beam of light above it.
#include "facade.glsl"
#include "grid.glsl"

uniform vec4 markerColour;
/// The marker's place on the floor, and its radius.
uniform vec4 marker;
uniform float beamHeight;
/// From 0 to 1.
uniform float showsThroughWalls;

in vec3 position;
out vec4 pixel;

const int kMostLines = 1024;

/// How much of this pixel the walls between it and the eye leave clear. `blur` is in cells.
float clearToEye(float blur) {
  vec3 back = -rayTo(position);
  // Only one stretch of the way is below the wall tops.
  float toTops = (wallHeight - heightOf(position)) / (back.y < 0.0 ? min(back.y, -1e-6) : max(back.y, 1e-6));
  float skipped = back.y < 0.0 ? clamp(toTops, 0.0, distanceTo(position)) : 0.0;
  float range = (back.y < 0.0 ? distanceTo(position) : min(toTops, distanceTo(position))) - skipped;
  vec3 from = position + back * skipped;

  vec2 start = toGrid(from), direction = directionOf(back.xz),
       speed = max(abs(back.xz), 1e-6) * cellsPerMetre;
  vec2 line = floor(start * direction) + 1.0;
  float clear = 1.0;
  for (int count = 0; count < kMostLines && clear > 0.01; ++count) {
    vec2 metres = (line - start * direction) / speed, reached = step(metres, vec2(range));
    if (reached == vec2(0)) break;
    vec2 along = start.yx + (direction * speed).yx * metres * reached;
    vec2 blocked = reached * presenceOnLines(line * direction, along, vec2(halfPost), vec2(1.0 / blur));
    if (SHAPED == 1)
      blocked *= coverOnLines(line * direction, along, heightOf(from) + back.y * metres, vec2(blur));
    clear *= (1.0 - blocked.x) * (1.0 - blocked.y);
    line += 1.0;
  }
  return clear;
}

void main() {
  float outwards = length(position.xz - marker.xz) / marker.w;
#if FLOOR
  float edge = fwidth(outwards);
  float inside = saturate((1.0 - outwards) / edge), ring = saturate((outwards - 0.76) / edge + 0.5);
  pixel = vec4(markerColour.rgb, 1) * inside * mix(0.45, 0.95, ring);
#else
  float across = saturate(1.0 - outwards), up = saturate(1.0 - (position.y - marker.y) / beamHeight);
  float glow = across * across * (3.0 - 2.0 * across) * up * markerColour.a;
  pixel = vec4(markerColour.rgb + 0.25 * across * across, 0.85) * glow;
#endif
  // Instances hide it by their depth, but the far field writes none.
  float hides = fadedIn(position, walkStart, walkEnd) * (1.0 - showsThroughWalls);
  if (hides > 0.0) pixel *= mix(1.0, clearToEye(distanceTo(position) * pixelAngle * cellsPerMetre), hides);
}
