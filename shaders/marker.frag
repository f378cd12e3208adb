// A ring on the floor, or with FLOOR off, the beam of light above it.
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

/// How much of this pixel the walls between it and the eye leave clear.
float clearToEye(vec2 sharpness) {
  vec2 start = toGrid(position);
  vec3 back = -rayTo(position);
  vec2 direction = directionOf(back.xz), speed = max(abs(back.xz), 1e-6) * cellsPerMetre;
  vec2 line = floor(start * direction) + 1.0;
  float range = distanceTo(position), clear = 1.0;
  if (back.y > 0.0) range = min(range, (wallHeight - heightOf(position)) / back.y);
  for (int count = 0; count < kMostLines && clear > 0.01; ++count) {
    vec2 metres = (line - start * direction) / speed;
    if (all(greaterThan(metres, vec2(range)))) break;
    vec2 along = start.yx + (direction * speed).yx * min(metres, range);
    vec2 blocked = presenceOnLines(line * direction, along, vec2(halfPost), sharpness) * wallCover *
                   step(metres, vec2(range)) * step(heightOf(position) + back.y * metres, vec2(wallHeight));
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
  if (hides > 0.0)
    pixel *= mix(1.0, clearToEye(vec2(1.0 / (distanceTo(position) * pixelAngle * cellsPerMetre))), hides);
}
