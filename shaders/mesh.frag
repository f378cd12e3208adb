#include "mesh_varyings.glsl"
#include "shadows.glsl"

uniform sampler2D materialTexture;
uniform sampler2D materialNormalMap;
uniform vec4 materialColour;
uniform float alphaCutoff;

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
  vec4 texel = TEXTURED == 1 ? decoded(texture(materialTexture, uv)) : vec4(1);
  vec3 albedo = PLAIN == 1 || FALSE_COLOUR == 1 ? vec3(1) : texel.rgb;
  vec3 facing = DOUBLE_SIDED == 0 || gl_FrontFacing ? normal : -normal;

  float sun = 1.0, sky = 1.0;
#if !PLAIN
  vec2 footprint = fwidth(cells) + 1e-5;
  sun = FLOOR == 1 ? sunlightOnFloor(cells, footprint, 1.0) : sunlightOnWall(cells, height, footprint);
  sky = FLOOR == 1 ? skylightOnFloor(cells)
                   : skylightInCorner(cells, height, facing.xz) * skylightOnWall(height);
#endif

#if LIT_PER_PIXEL
#if BAKED_NORMALS
  facing += turned(texture(materialNormalMap, uv).xyz * 2.0 - 1.0);
#elif NORMAL_MAP
  facing = bumped(normalize(facing));
#else
  facing = normalize(facing);
#endif
  vec3 shaded = shade(albedo * colour, facing, position, sun, sky);
#else
  vec3 shaded = PLAIN == 1 ? colour : shade(albedo, Light(ambient, direct, haze), sun, sky);
#endif

  float alpha = materialColour.a * texel.a;
#if CUTOUT
  if (alpha < cutoff()) discard;
#endif
  pixel = vec4(shaded, 1) * (BLENDED == 1 ? alpha : 1.0);
}
