// The land around the maze. With FLOOR, it is near enough for the walls to shade it.
#include "lighting.glsl"
#include "shadows.glsl"

uniform sampler2D groundTexture;

in vec3 position;
out vec4 pixel;

/// Value noise from -0.5 to 0.5, which repeats after 64.
float noiseAt(vec2 place) {
  vec2 corner = floor(place), share = smoothstep(0.0, 1.0, place - corner);
  ivec4 sides = ivec2(corner).xxyy + ivec4(0, 1, 0, 1) & 63;
  ivec4 bits = sides.xyxy * 0x1E3779B1 ^ sides.zzww * 0x05EBCA77;
  vec4 values = vec4((bits ^ bits >> 15) * 0x2C1B3C6D) / 4294967296.0;
  vec2 across = mix(values.xy, values.zw, share.y);
  return mix(across.x, across.y, share.x);
}

void main() {
  vec2 uv = position.xz * groundPerMetre + groundOffset;
  // Broad patches of drier grass hide the texture's repetition. They fade before they could shimmer.
  float footprint = fwidth(uv.x) + fwidth(uv.y);
  float dry = noiseAt(0.125 * vec2(2.0 * uv.x + uv.y, 2.0 * uv.y - uv.x)) * saturate(1.0 - 0.6 * footprint);
  vec3 albedo = decoded(texture(groundTexture, uv)).rgb * (1.0 + dry * vec3(0.3, 0.17, 0.08));

  float sun = 1.0, sky = 1.0;
#if FLOOR
  vec2 cells = toGrid(position);
  sun = sunlightOnFloor(cells, footprintOf(cells), 1.0);
  sky = skylightOnFloor(cells);
#endif
  pixel = vec4(shade(albedo, vec3(0, 1, 0), position, sun, sky), 1);
}
