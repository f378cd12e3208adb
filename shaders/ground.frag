// The land around the maze. With FLOOR, it is near enough for the walls to shade it.
#include "lighting.glsl"
#include "shadows.glsl"

uniform sampler2D groundTexture;

in vec3 position;
out vec4 pixel;

/// A smooth wave from -1 to 1, with a period of 1.
vec2 wave(vec2 phase) {
  vec2 triangle = abs(fract(phase) - 0.5) * 4.0 - 1.0;
  return triangle * (1.5 - 0.5 * triangle * triangle);
}

void main() {
  vec2 uv = position.xz * groundPerMetre + groundOffset;
  // Broad patches, which repeat only every 64 tiles, hide the texture's own repetition.
  vec2 bent = uv + 1.3 * wave(uv.yx * vec2(7, 9) / 64.0);
  vec2 patches = wave(vec2(dot(bent, vec2(11, 5)), dot(bent, vec2(-4, 13))) / 64.0);
  float lush = patches.x * patches.y * saturate(1.0 - 2.0 * (fwidth(uv.x) + fwidth(uv.y)));
  vec3 albedo = texture(groundTexture, uv).rgb * (1.0 + lush * vec3(0.2, 0.11, 0.06));

  float sun = 1.0, sky = 1.0;
#if FLOOR
  vec2 cells = toGrid(position);
  sun = sunlightAt(cells, 0.0, footprintOf(cells), false);
  sky = skylightOnFloor(cells);
#endif
  pixel = vec4(shade(albedo, vec3(0, 1, 0), position, sun, sky), 1);
}
