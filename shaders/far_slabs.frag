// The walk for solid walls. A beam as wide as the pixel meets them as slabs, one line of each family at a
// time.
#include "far_walk.glsl"

const int kMostLines = 1024;

/// What each family of walls would stop on its own.
struct Hits {
  vec2 share;
  /// The mean metres to them.
  vec2 travel;
  /// The largest single share, and the metres to it.
  vec2 strongest;
  vec2 strongestTravel;
};

/// Only the first line can pass through the start of the beam. `open` is how much of the beam is not over
/// solid cells, before that line (xy) and past it (zw).
Hits walk(FarRay ray, vec2 sharpness, vec4 open) {
  vec2 direction = directionOf(ray.step), speed = abs(ray.step), metresPerCell = 1.0 / speed;
  vec2 line = floor(ray.start + 0.5);
  vec2 ahead = (line - ray.start) * direction - halfWall;
  vec2 slant = speed.yx * metresPerCell;
  vec2 overhang = min(halfWall * (1.0 + slant), 0.35);  // catches the ends of walls
  vec2 landing = ray.reach * speed;
  vec2 last = metresToWalk(ray) * speed + 0.5 / sharpness;
  vec2 front = shareBefore(ahead, sharpness), past = shareBefore(ahead + 2.0 * halfWall, sharpness);

  Hits hits = Hits(vec2(0), vec2(0), vec2(0), vec2(0));
  vec2 openBefore = open.xy, clear = vec2(1);
  for (int count = 0; count < kMostLines; ++count) {
    vec2 travel = clamp(ahead * metresPerCell, 0.0, ray.reach);
    vec2 along = ray.start.yx + ray.step.yx * (travel + min(halfWall * metresPerCell, ray.reach - travel));
    vec2 stops = presenceOnLines(line, along, overhang, sharpness.yx);
    vec2 landed = shareBefore(ahead - landing, sharpness);
    vec2 share =
        stops * (count == 0
                     ? openBefore * (front - landed)
                     : clear * (openBefore * max(past - landed, 0.0) + open.zw * (1.0 - max(past, landed))));
    if (count == 0)
      openBefore *= 1.0 - stops;
    else
      clear *= 1.0 - stops;
    hits.share += share;
    hits.travel += share * travel;
    hits.strongestTravel = mix(hits.strongestTravel, travel, greaterThan(share, hits.strongest));
    hits.strongest = max(hits.strongest, share);

    line += direction;
    ahead += 1.0;
    // A family that has stopped the beam also ends the walk of the other.
    vec2 spent = step(clear, vec2(0.02));
    vec2 limit = mix(last, min(last, hits.strongestTravel.yx * speed + 0.5), spent.yx) * (1.0 - spent);
    if (all(greaterThan(ahead, limit))) break;
  }
  hits.travel /= hits.share + 1e-6;
  return hits;
}

vec3 sideColourAt(FarRay ray, float travel, bool onX, float blur) {
  vec2 cells = ray.start + ray.step * travel;
  vec2 u = facadeU(cells.yx), variants = variantsAt(floor(cells + 0.5), cells.yx);
  vec4 picture =
      facadeAt(onX ? u.x : u.y, ray.height + ray.climb * travel, onX ? variants.x : variants.y, 1.5 * blur);
  return SOLIDS == 1 ? mix(picture.rgb, blockColour, tiled * (1.0 - picture.a)) : picture.rgb;
}

void main() {
  FarRay ray = castRay();
  float skipped = metresToSkip(ray);
  advance(ray, skipped);
  vec2 width = min(ray.footprint, 1.0 - 2.0 * halfWall), sharpness = 1.0 / width;

  vec2 tops = lineCover(wallBits, ray.start, vec2(halfWall), sharpness);
  float solid = 0.0;
  vec4 open = vec4(1);
#if SOLIDS
  vec2 post = floor(ray.start + 0.5), second = 1.0 - shareBefore(post - ray.start, sharpness);
  vec4 solids = solidsAround(post);
  vec2 columns = mix(solids.xy, solids.zw, second.y), rows = mix(solids.xz, solids.yw, second.x);
  solid = solidAt(solids, second);
  open = 1.0 - vec4(ray.step.x < 0.0 ? columns.yx : columns, ray.step.y < 0.0 ? rows.yx : rows).xzyw;
#endif
  Hits hits = walk(ray, sharpness, open);
  float spread = dot(width / abs(ray.step), vec2(1));
  float xFirst = saturate(0.5 + (hits.travel.y - hits.travel.x) / min(spread, 0.5 * ray.reach + 1e-4));
#if SOLIDS
  // Walls stand half over solid cells, and no beam starts from within one.
  Shares shares = combine(0.5 * tops / (1.001 - solid), min(hits.share / (1.001 - solid), 1.0), xFirst);
  shares = Shares(solid + (1.0 - solid) * shares.top, (1.0 - solid) * shares.sides,
                  (1.0 - solid) * max(shares.floor, 0.0));
#else
  Shares shares = combine(tops, hits.share, xFirst);
#endif
  vec2 landing = ray.start + ray.step * ray.reach;
  shares.floor *= ray.climb < 0.0 ? insideMaze(landing, sharpness) : 0.0;

  // The sides are lit at the one point that matters most.
  vec2 weight = shares.sides * (0.15 + max(-directionOf(ray.step) * sunDirection.xz, 0.0));
  bool onX = weight.x > weight.y;
  float travel = onX ? hits.strongestTravel.x : hits.strongestTravel.y;
  float blur = (distanceTo(position) + skipped + travel) * pixelAngle * cellsPerMetre;
  vec3 albedo = PLAIN == 1 ? kPlainWall : sideColourAt(ray, travel, onX, blur);
  vec2 light = lightOnWall(ray, travel, blur);
  vec3 place = position + rayTo(position) * (skipped + travel);
  vec3 colour = shares.top * shadeTop(wallTopColour, solid) +
                shares.sides.x * shade(albedo, sideNormal(ray, 0), place, light.x, light.y) +
                shares.sides.y * shade(albedo, sideNormal(ray, 1), place, light.x, light.y) +
                shares.floor * shadeFloor(floorColour, landing, place, width, 1.0);
  finishWalk(vec4(colour, shares.top + shares.sides.x + shares.sides.y + shares.floor));
}
