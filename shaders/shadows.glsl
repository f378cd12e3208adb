// Sun shadows and ambient occlusion, traced through the wall bits. They need no shadow map, do not swim,
// and come from walls out of view too.
#include "facade.glsl"
#include "grid.glsl"

/// How much wider a soft edge gets for each metre that the ray has risen.
const float kPenumbra = 0.045;

/// How much of the sun reaches a point. A point on a wall is not shadowed by the slab that it lies in.
/// `bars` is how much the holes of a shaped wall show in its shadow, rather than its mean cover.
/// With HIGH_SUN, no ray gets past the first line of either family, so the loop goes.
float traceToSun(vec2 cells, float height, vec2 footprint, bool onWall, float bars) {
  vec2 direction = directionOf(sunStep), speed = abs(sunStep), metresPerCell = 1.0 / speed;
  vec2 cellsUp = cells * direction, margin = min(0.5 * footprint, 0.25);
  vec2 line = floor(onWall ? cellsUp + halfWall * 1.02 : cellsUp - halfWall - margin) + 1.0;
  float below = wallHeight - height;
  float light = 1.0;
  do {
    // The ray enters the slab `ahead` cells away, having risen by `enters`, and rises by `within` in it.
    vec2 ahead = line - halfWall - cellsUp;
    vec2 enters = max(ahead, 0.0) * metresPerCell;
    vec2 within = max(min((ahead + 2.0 * halfWall) * metresPerCell, below) - enters, 0.0);
    vec2 along = cells.yx + sunStep.yx * (enters + 0.5 * within);
    vec2 overhang = min(halfPost + 0.5 * speed.yx * within, 0.4);
    vec2 spread = SOFT_SHADOWS == 1 ? enters * (kPenumbra * cellsPerMetre) : vec2(0);
    vec2 blur = min(footprint + spread.yx, 0.8).yx, sharpness = 1.0 / min(footprint + spread, 0.8);
    vec2 blocked = presenceOnLines(line * direction, along, overhang, 1.0 / blur);
    if (!onWall) blocked *= shareBefore(ahead + 2.0 * halfWall, sharpness);
#if SHAPED
    vec2 onBars = coverOnLines(line * direction, along, height + enters, blur);
    blocked *= shareBefore((facadeTop - height) * speed - ahead, sharpness) *
               mix(mix(vec2(wallCover), onBars, bars), vec2(1),
                   postCover * shareOnPost(along, overhang, 1.0 / blur));
#else
    vec2 onPost = SOFT_SHADOWS == 1 ? shareOnPost(along, overhang, 1.0 / blur) : vec2(0);
    blocked *= shareBefore((below + (postHeight - wallHeight) * onPost) * speed - ahead, sharpness);
#endif
    light *= (1.0 - blocked.x) * (1.0 - blocked.y);
    line += 1.0;
  } while (HIGH_SUN == 0 && light > 0.01 &&
           any(lessThan(line - halfWall - cellsUp, (facadeTop - height) * speed + margin)));
  return light;
}

float sunlightOnFloor(vec2 cells, vec2 footprint, float bars) {
  return traceToSun(cells, 0.0, footprint, false, bars);
}

float sunlightOnWall(vec2 cells, float height, vec2 footprint) {
#if VEIL_SHADOWS && HIGH_SUN
  // Under a high sun, fences shade each other so little that a maze's mean will do: half of the lines that
  // the ray crosses have a wall.
  float lines = (abs(sunStep.x) + abs(sunStep.y)) * max(wallHeight - height, 0.0);
  return 1.0 / (1.0 + 0.5 * lines * wallCover);
#else
  return traceToSun(cells, height, footprint, true, VEIL_SHADOWS == 1 ? 0.0 : 1.0);
#endif
}

/// How strongly walls darken what is right beside them: less if they are low or airy.
float occlusionStrength() { return 0.5 * wallCover * min(1.0, 2.0 * wallHeight * cellsPerMetre); }

/// How much of the sky a wall sees at this height, from deep in its corridor and beside the floor.
float skylightOnWall(float height) {
  float depth = saturate(1.0 - height / wallHeight);
  float contact = saturate(1.0 - 5.0 * height * cellsPerMetre);
  return 1.0 - occlusionStrength() * (0.6 * depth + 0.5 * contact * contact);
}

/// How near the nearest line of each family is, from 1 at a wall's face to 0 in the middle of the cell.
vec2 nearnessOf(vec2 cells) { return saturate((0.5 - abs(floor(cells + 0.5) - cells)) / (0.5 - halfWall)); }

/// How much of the sky the nearest walls leave to the floor.
float skylightOnFloor(vec2 cells) {
  vec2 near = nearnessOf(cells);
  vec2 walled = presenceAt(wallBits, cells, vec2(halfPost), 1.0 / (0.65 - 0.5 * near));
  vec2 dark = walled * near * near * occlusionStrength();
  return (1.0 - dark.x) * (1.0 - dark.y);
}

/// How much of the sky is left to a wall by one that may stand across it. `facing` is the horizontal part
/// of its normal.
float skylightInCorner(vec2 cells, float height, vec2 facing) {
  if (VEIL_SHADOWS == 1) return 1.0;
  bool acrossX = abs(facing.y) > abs(facing.x);
  vec3 turned = acrossX ? vec3(cells, facing.y) : vec3(cells.yx, facing.x);
  float near = nearnessOf(turned.xx).x * abs(turned.z);
  float walled = wallAt(acrossX, floor(turned.x + 0.5), floor(turned.y + turned.z * 0.2));
  return 1.0 -
         walled * near * near * occlusionStrength() * saturate(3.0 * (wallHeight - height) * cellsPerMetre);
}
