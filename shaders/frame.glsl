// llvmpipe gathers a fragment shader's uniforms anew for every pixel, but reads a flat varying at no
// cost. So with SOFTWARE, the vertex shader hands them on; the linker drops those that go unused.
// GLSL 3.30 has no line continuation.
// clang-format off
#if VERTEX_STAGE && SOFTWARE
#define FIELD(type, name) uniform type name; flat out type handed_##name;
#elif SOFTWARE
#define FIELD(type, name) flat in type handed_##name; type name = handed_##name;
#else
#define FIELD(type, name) uniform type name;
#endif
// clang-format on
#include "frame_fields.inc"
#undef FIELD

#if VERTEX_STAGE
void handOnUniforms() {
#if SOFTWARE
#define FIELD(type, name) handed_##name = name;
#include "frame_fields.inc"
#endif
}
#endif

float saturate(float value) { return clamp(value, 0.0, 1.0); }
vec2 saturate(vec2 value) { return clamp(value, 0.0, 1.0); }

/// Makes what was read from an sRGB texture linear, where the sampler has not.
vec4 decoded(vec4 texel) {
  vec3 raw = texel.rgb;
  return RAW_TEXELS == 1 ? vec4(raw * (raw * (raw * 0.305 + 0.682) + 0.013), texel.a) : texel;
}

/// -1 or 1, never 0.
vec2 directionOf(vec2 value) { return mix(vec2(1), vec2(-1), lessThan(value, vec2(0))); }

/// Positions in shaders are relative to the camera.
vec2 toGrid(vec3 position) { return position.xz * cellsPerMetre + eyeInCell; }
float heightOf(vec3 position) { return position.y + eyeHeight; }
float distanceTo(vec3 position) { return ORTHOGRAPHIC == 1 ? orthographicDistance : length(position); }
/// From 0 to 1, between two distances.
float fadedIn(vec3 position, float start, float end) {
  return saturate((distanceTo(position) - start) / (end - start));
}
vec3 rayTo(vec3 position) { return ORTHOGRAPHIC == 1 ? viewForward : normalize(position); }
