// What the two walks over the wall bits share.
#include "far_field.glsl"

/// Moves the start of `ray` along it.
void advance(inout FarRay ray, float metres) {
  ray.start += ray.step * metres;
  ray.height += ray.climb * metres;
  ray.reach -= metres;
}

/// From outside, the metres until `ray` is just before the maze.
float metresToSkip(FarRay ray) {
  vec2 before = ray.toOutline - 1.5 / abs(ray.step);
  return clamp(max(before.x, before.y), 0.0, ray.reach);
}

/// The metres until `ray` lands, or is a cell past the maze.
float metresToWalk(FarRay ray) {
  vec2 exit = mix(vec2(gridSize + 1), vec2(-1), lessThan(ray.step, vec2(0))) - vec2(originCell);
  vec2 metres = (exit - ray.start) / ray.step;
  return min(ray.reach, min(metres.x, metres.y));
}

/// The shares of the sun and of the sky that reach a wall `travel` metres along `ray`.
vec2 lightOnWall(FarRay ray, float travel, float blur) {
  if (PLAIN == 1) return vec2(1);
  float height = ray.height + ray.climb * travel;
  return vec2(sunlightOnWall(ray.start + ray.step * travel, height, vec2(blur)),
              kMeanSkylightInCorners * skylightOnWall(height));
}

/// At a `detail` of 0, the shadows of bars and the occlusion are their means.
vec3 shadeFloor(vec3 colour, vec2 cells, vec3 place, vec2 footprint, float detail) {
  if (PLAIN == 1) return shade(kPlainFloor, kUp, place, 1.0, 1.0);
  return shade(colour, kUp, place, sunlightOnFloor(cells, footprint, detail),
               mix(meanSkylightOnFloor(vec2(0.5)), skylightOnFloor(cells), detail));
}

void finishWalk(vec4 colour) {
  finish(colour, isCurtain == 1 ? -2.0 : walkStart, isCurtain == 1 ? -1.0 : walkEnd, vec3(0.5, 0.8, 1.2));
}
