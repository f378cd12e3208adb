// What the levels of the far field share. Each works out how much of a pixel shows wall tops, the
// sides of each family of walls, and the floor; these shares change smoothly, so nothing shimmers.
#include "lighting.glsl"
#include "shadows.glsl"

/// Where the ray starts: on the plane of the wall tops, or on the curtain round the instances.
in vec3 position;
/// Premultiplied.
out vec4 pixel;

const vec3 kUp = vec3(0, 1, 0);
/// What `skylightInCorner` comes to, averaged over a wall.
const float kMeanSkylightInCorners = 0.95;

/// What `skylightOnFloor` comes to, where those shares of each family's edges have walls.
float meanSkylightOnFloor(vec2 density) { return 1.0 - 0.3 * occlusionStrength() * (density.x + density.y); }

struct FarRay {
  vec2 start;
  float height;
  /// Cells and metres of height, for each metre travelled.
  vec2 step;
  float climb;
  /// The metres until it meets the floor or rises above the walls.
  float reach;
  /// The metres until it enters the maze's outline across each family of lines; negative if it has.
  vec2 toOutline;
  vec2 footprint;
};

FarRay castRay() {
  vec3 direction = rayTo(position);
  FarRay ray;
  ray.start = toGrid(position);
  ray.height = clamp(heightOf(position), 0.0, wallHeight);
  ray.step = directionOf(direction.xz) * max(abs(direction.xz), 1e-6) * cellsPerMetre;
  ray.climb = direction.y;
  ray.reach = (direction.y < 0.0 ? ray.height : wallHeight - ray.height) / max(abs(direction.y), 1e-6);
  ray.toOutline =
      (mix(vec2(0), vec2(gridSize), lessThan(ray.step, vec2(0))) - vec2(originCell) - ray.start) / ray.step;
  ray.footprint = footprintOf(ray.start);
  return ray;
}

/// The bars of a fence hide more when seen at a slant.
vec2 slantGain(vec2 step) { return 1.0 + obliqueGain * min(abs(step.yx / step), 8.0); }

struct Shares {
  float top;
  vec2 sides;
  float floor;
};

/// `tops` and `sides` are what each family would cover alone. Where sides overlap, `xFirst` is the
/// chance that the line of constant x is the nearer.
Shares combine(vec2 tops, vec2 sides, float xFirst) {
  sides = min(sides, 1.0 - tops);
  Shares shares;
  shares.top = either(tops);
  shares.sides = sides * (1.0 - tops.yx) - sides.x * sides.y * vec2(1.0 - xFirst, xFirst);
  shares.floor = 1.0 - shares.top - shares.sides.x - shares.sides.y;
  return shares;
}

vec3 sideNormal(FarRay ray, int family) {
  vec2 facing = -directionOf(ray.step);
  return family == 0 ? vec3(facing.x, 0, 0) : vec3(0, 0, facing.y);
}

/// The colour of the wall tops, and how much of their width they cover. Only a steep ray finds a fence's
/// plinth under its rail.
vec4 shapedTopFor(FarRay ray) {
  return mix(vec4(wallTopColour, 1), wallRim, saturate(2.0 * length(ray.step) * ray.reach));
}

vec3 shadeTop(vec3 colour, float solid) {
  return shade(PLAIN == 1 ? kPlainWall : mix(colour, blockColour, solid), kUp, position, 1.0, 1.0);
}

/// Fades a premultiplied colour in, between two distances.
void finish(vec4 colour, float fadeStart, float fadeEnd, vec3 falseColour) {
  if (FALSE_COLOUR == 1) colour.rgb *= falseColour;
  pixel = colour * fadedIn(position, fadeStart, fadeEnd);
}
