// What mesh.vert hands to mesh.frag. The linker drops those that a variant does not read.
#include "lighting.glsl"

/// Otherwise the light changes too slowly across a triangle to be worth working out for each pixel.
#define LIT_PER_PIXEL (NIGHT == 1 || NORMAL_MAP == 1 || BAKED_NORMALS == 1 || DOUBLE_SIDED == 1)

#if VERTEX_STAGE
#define VARYING out
#else
#define VARYING in
#endif

// On a CPU, each value that need not be interpolated counts.
#if FACETED
#define SHADING flat VARYING
#else
#define SHADING VARYING
#endif

VARYING vec3 position;
SHADING vec3 normal;
VARYING vec2 uv;
VARYING vec2 cells;
VARYING float height;
/// Lit already, if the shading is plain and not per pixel.
SHADING vec3 colour;
/// A `Light`, with `colour` multiplied in.
SHADING vec3 ambient;
SHADING vec3 direct;
SHADING vec3 haze;
/// The cosine and sine of the instance's turn about Y.
flat VARYING vec2 turn;

vec3 turned(vec3 vector) {
  return vec3(turn.x * vector.x + turn.y * vector.z, vector.y, turn.x * vector.z - turn.y * vector.x);
}
