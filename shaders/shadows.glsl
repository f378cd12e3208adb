// Sun shadows and ambient occlusion, traced through the wall bits. They need no shadow map, do not swim,
// and come from walls out of view too.
#include "facade.glsl"
#include "grid.glsl"

/// How much of the sun reaches a point. A point on a wall is not shadowed by the slab that it lies in.
float sunlightAt(vec2 cells, float height, vec2 footprint, bool onWall) {
  vec2 direction = directionOf(sunStep), speed = abs(sunStep), metresPerCell = 1.0 / speed;
  vec2 cellsUp = cells * direction;
  vec2 first = onWall ? cellsUp + halfWall * 1.02 : cellsUp - halfWall - 0.5 * min(footprint, 0.5);
  vec2 line = floor(first) + 1.0;
  float below = max(wallHeight - height, 0.0);
  vec2 lastFace = max(facadeTop - height, 0.0) * speed + 0.5 * min(footprint, 0.5);
  float light = 1.0;
  do {
    // The ray enters the slab `ahead` cells away, having risen by `enters`, and leaves it at `leaves`.
    vec2 ahead = line - halfWall - cellsUp;
    vec2 enters = max(ahead, 0.0) * metresPerCell;
    vec2 leaves = max(enters, min((ahead + 2.0 * halfWall) * metresPerCell, below));
    vec2 along = cells.yx + sunStep.yx * 0.5 * (enters + leaves);
    vec2 overhang = min(halfPost + speed.yx * 0.5 * (leaves - enters), 0.4);
    vec2 spread = enters * (penumbra * cellsPerMetre);
    vec2 blur = min(footprint.yx + spread, 0.8), sharpness = 1.0 / (footprint + spread * 1.5);
    vec2 blocked = presence(wallBits, line * direction, along, overhang, 1.0 / blur) *
                   shareBefore(ahead + 2.0 * halfWall, sharpness);
#if SHAPED
    vec2 u = facadeU(along), variants = variantsAt(line * direction, along);
    blocked *= shareBefore((facadeTop - height) * speed - ahead, sharpness) *
               vec2(facadeAt(u.x, height + enters.x, variants.x, blur.x).a,
                    facadeAt(u.y, height + enters.y, variants.y, blur.y).a);
#else
    vec2 onPost = shareBefore(overhang - abs(along - floor(along + 0.5)), 1.0 / blur);
    blocked *=
        shareBefore((mix(vec2(wallHeight), vec2(postHeight), onPost) - height) * speed - ahead, sharpness);
#endif
    light *= (1.0 - blocked.x) * (1.0 - blocked.y);
    line += 1.0;
  } while (light > 0.01 && any(lessThan(line - halfWall - cellsUp, lastFace)));
  return light;
}

/// How strongly walls darken what is right beside them: less if they are low or airy.
float occlusionStrength() { return 0.5 * wallCover * min(1.0, 2.0 * wallHeight * cellsPerMetre); }

/// How much of the sky a wall sees at this height, from deep in its corridor and beside the floor.
float skylightOnWall(float height) {
  float depth = saturate(1.0 - height / wallHeight);
  float contact = saturate(1.0 - 5.0 * height * cellsPerMetre);
  return 1.0 - occlusionStrength() * (0.6 * depth + 0.5 * contact * contact);
}

/// How much of the sky the nearest wall of each family leaves to a point. `facing` is the horizontal part
/// of its normal: a wall is darkened by those across it, and not by itself.
float skylightNearWalls(vec2 cells, float height, vec2 facing) {
  vec2 line = floor(cells + 0.5);
  vec2 away = saturate((abs(line - cells) - halfWall) / (0.5 - halfWall));
  vec2 nearness = (1.0 - away) * (1.0 - away) * (1.0 - abs(facing));
  vec2 along = cells.yx + facing.yx * (halfPost + 0.1);
  vec2 dark = presence(wallBits, line, along, vec2(halfPost), 1.0 / (0.15 + 0.5 * away)) * nearness *
              (occlusionStrength() * saturate(3.0 * (wallHeight - height) * cellsPerMetre));
  return (1.0 - dark.x) * (1.0 - dark.y);
}
