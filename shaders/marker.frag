// A ring on the floor, or with FLOOR off, the beam of light above it.
#include "frame.glsl"

uniform vec4 markerColour;
/// The marker's place on the floor, and its radius.
uniform vec4 marker;
uniform float beamHeight;

in vec3 position;
out vec4 pixel;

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
}
