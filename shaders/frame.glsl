layout(std140) uniform Frame{
#include "frame_fields.glsl"
};

float saturate(float value) { return clamp(value, 0.0, 1.0); }
vec2 saturate(vec2 value) { return clamp(value, 0.0, 1.0); }

/// -1 or 1, never 0.
vec2 directionOf(vec2 value) { return mix(vec2(1), vec2(-1), lessThan(value, vec2(0))); }

/// Positions in shaders are relative to the camera.
vec2 toGrid(vec3 position) { return position.xz * cellsPerMetre + eyeInCell; }
float heightOf(vec3 position) { return position.y + eyeHeight; }
float distanceTo(vec3 position) { return ORTHOGRAPHIC == 1 ? orthographicDistance : length(position); }
vec3 rayTo(vec3 position) { return ORTHOGRAPHIC == 1 ? viewForward : normalize(position); }
