// Where a cell is smaller than a pixel, only the density of walls matters: the shares, shadows and
// occlusion are what they would come to on average.
#include "far_field.glsl"

/// The share of the edges that have walls on lines of constant x (r) and z (g), and of solid cells (b).
uniform sampler2D wallDensity;

/// The chance of getting through `lines` lines, each walled with the chance `density`.
vec2 passing(vec2 density, vec2 lines) {
  vec2 further = max(lines - 1.0, 0.0) * density / (1.0 - 0.55 * density);
  return (1.0 - density * min(lines, 1.0)) / (1.0 + further * (1.0 + 0.6 * further));  // 1 / e^further
}

vec3 shadePartly(vec3 albedo, vec3 normal, float sunlit, float sky) {
  if (PLAIN == 1) return shade(albedo, normal, position, 1.0, 1.0);
  return mix(shade(albedo, normal, position, 0.0, sky), shade(albedo, normal, position, 1.0, sky), sunlit);
}

/// From outside, a ray meets the outer wall first. Returns the share that does, for the family that it enters
/// by.
vec2 outerWallFor(FarRay ray, vec2 sharpness) {
  vec2 speed = abs(ray.step), ahead = ray.toOutline * speed;
  vec2 crosses = shareBefore(ahead, sharpness) - shareBefore(ahead - ray.reach * speed, sharpness);
  // How far inside the wall's farther corner the ray passes, in cells across the view.
  vec2 inside = ((ahead + vec2(gridSize)).yx * speed - ahead * speed.yx) / length(speed);
  crosses *= shareBefore(inside, vec2(1.0 / (distanceTo(position) * pixelAngle * cellsPerMetre)));
  return ray.toOutline.x > ray.toOutline.y ? vec2(crosses.x, 0) : vec2(0, crosses.y);
}

void main() {
  FarRay ray = castRay();
  vec2 speed = abs(ray.step), lines = speed * ray.reach, sharpness = 1.0 / ray.footprint;
  float size = max(max(ray.footprint.x, ray.footprint.y), 1.0);
  vec2 place = ray.start + ray.step * min(0.5 * ray.reach, 0.5 / length(speed)) + vec2(originCell) + 0.25;
  place = min(place, vec2(gridSize) - size);  // keeps the padding out of the filter
  vec3 texel = textureLod(wallDensity, place / vec2(2 * textureSize(wallDensity, 0)), log2(size) - 1.0).rgb;

  // Walls round solid cells are met from their open side only.
  float solid = SOLIDS == 1 ? texel.b : 0.0;
  vec2 density = SOLIDS == 1 ? min(texel.rg * (1.0 - 0.5 * tiled) / (1.001 - solid), 1.0) : texel.rg;
  vec4 top = SHAPED == 1 ? shapedTopFor(ray) : vec4(wallTopColour, 1);
  vec2 tops = density * (2.0 * halfWall * top.a) * (SOLIDS == 1 ? 1.0 - 0.5 * tiled : 1.0);
  vec2 stopping = SHAPED == 1 ? density * min(wallCover * slantGain(ray.step), 1.0) : density;
  vec2 sides = max(1.0 - passing(stopping, lines + 2.0 * halfWall) - stopping * (2.0 * halfWall), 0.0);
  vec2 rate = stopping * lines + 1e-6;
  Shares shares =
      combine(tops, sides * (1.0 - tops) / (1.0 - stopping * (2.0 * halfWall)), rate.x / (rate.x + rate.y));
  shares =
      Shares(solid + (1.0 - solid) * shares.top, (1.0 - solid) * shares.sides, (1.0 - solid) * shares.floor);

  float within = insideMaze(ray.start, sharpness);
  vec2 outerWall = min(outerWallFor(ray, sharpness), 1.0 - within);
  shares = Shares(shares.top * within, shares.sides * within + outerWall, shares.floor * within);

  vec3 sideColour = kPlainWall, groundColour = kPlainFloor;
  vec2 sideSunlit = vec2(1);
  float floorSunlit = 1.0, sideSky = 1.0, floorSky = 1.0;
#if !PLAIN
  // The more walls a ray would cross, the nearer their tops it meets them.
  float depth = 0.5 / (1.0 + (rate.x + rate.y) * (0.15 + min(0.04 * (rate.x + rate.y), 0.35)));
  vec2 shading = density * wallCover, sunLines = abs(sunStep) * wallHeight;
  sideColour = mix(wallUpperColour, wallSideColour, saturate(3.0 * depth - 0.2));
  sideSunlit = passing(shading.yx, sunLines.yx * depth + halfWall) *
               passing(shading, max(1.3 * sunLines * depth - 0.6, 0.0));
  sideSky = kMeanSkylightInCorners * skylightOnWall(wallHeight * (1.0 - 1.1 * depth));
  // Floor that the camera sees past the walls is likelier to be seen by a sun behind it.
  vec2 behind = 0.6 * min(lines, sunLines) * step(ray.step * sunStep, vec2(0));
  vec2 lit = passing(shading, sunLines - behind);
  groundColour = floorColour;
  floorSunlit = lit.x * lit.y;
  floorSky = meanSkylightOnFloor(density);
#endif
  vec3 colour = shares.top * shadeTop(top.rgb, solid) +
                shares.sides.x * shadePartly(sideColour, sideNormal(ray, 0), sideSunlit.x, sideSky) +
                shares.sides.y * shadePartly(sideColour, sideNormal(ray, 1), sideSunlit.y, sideSky) +
                shares.floor * shadePartly(groundColour, kUp, floorSunlit, floorSky);
  finish(vec4(colour, within + outerWall.x + outerWall.y), filterStart, filterEnd, vec3(1.2, 0.6, 1.1));
}
