#include "lighting.glsl"
#include "shadows.glsl"

uniform sampler2D materialTexture;
uniform sampler2D materialNormalMap;
uniform vec4 materialColour;
uniform float alphaCutoff;

in vec3 colour;
#if !PLAIN || DOUBLE_SIDED
in vec3 position;
in vec3 normal;
#endif
#if TEXTURED || NORMAL_MAP
in vec2 uv;
#endif

out vec4 pixel;

#if NORMAL_MAP
/// Builds the tangents from screen derivatives, so that meshes need none.
vec3 bumped(vec3 facing) {
  vec3 acrossUp = cross(dFdy(position), facing), acrossRight = cross(facing, dFdx(position));
  mat2x3 tangents = mat2x3(acrossUp, acrossRight) * transpose(mat2(dFdx(uv), dFdy(uv)));
  vec3 bump = texture(materialNormalMap, uv).xyz * 2.0 - 1.0;
  float scale = inversesqrt(max(max(dot(tangents[0], tangents[0]), dot(tangents[1], tangents[1])), 1e-30));
  return normalize(tangents * (bump.xy * vec2(scale, -scale)) + facing * max(bump.z, 0.05));
}
#endif

#if CUTOUT && TEXTURED
/// Once a cut-out is too small to resolve, dithering keeps its cover, where a fixed threshold would not.
float cutoff() {
  vec2 texels = fwidth(uv) * vec2(textureSize(materialTexture, 0));
  float noise = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837))));
  return mix(alphaCutoff, 0.02 + 0.96 * noise, saturate(0.5 * min(texels.x, texels.y) - 0.5));
}
#else
float cutoff() { return alphaCutoff; }
#endif

void main() {
  vec4 surface = vec4(colour, materialColour.a);
#if TEXTURED
  vec4 texel = texture(materialTexture, uv);
  surface *= PLAIN == 1 || FALSE_COLOUR == 1 ? vec4(1, 1, 1, texel.a) : texel;
#endif

#if !PLAIN || DOUBLE_SIDED
  vec3 facing = normalize(DOUBLE_SIDED == 0 || gl_FrontFacing ? normal : -normal);
  float sun = 1.0, sky = 1.0;
#if !PLAIN
  vec2 cells = toGrid(position);
  float height = FLOOR == 1 ? 0.0 : heightOf(position);
  sun = sunlightAt(cells, height, footprintOf(cells), FLOOR == 0);
  sky = FLOOR == 1 ? skylightNearWalls(cells, 0.0, vec2(0))
                   : skylightNearWalls(cells, height, facing.xz) * skylightOnWall(height);
#endif
#if NORMAL_MAP
  facing = bumped(facing);
#endif
  surface.rgb = shade(surface.rgb, facing, position, sun, sky);
#endif

#if CUTOUT
  if (surface.a < cutoff()) discard;
#endif
  pixel = BLENDED == 1 ? vec4(surface.rgb, 1) * surface.a : vec4(surface.rgb, 1);
}
