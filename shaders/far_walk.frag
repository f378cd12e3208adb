// Follows a beam as wide as the pixel through the wall bits, one line of each family at a time.
#include "far_field.glsl"

/// 16 x 16 blurred samples of each variant's cover.
uniform samplerBuffer silhouettes;
/// The curtain is not faded in: it closes off what lies behind the instances.
uniform int isCurtain;

const int kMostLines = 1024;

vec2 silhouetteAt(vec2 line, vec2 along, vec2 height, vec2 footprint) {
  ivec2 index = ivec2(variantsAt(line, along)) * 256 +
                ivec2(saturate(1.0 - height / facadeTop) * 15.99) * 16 + ivec2(fract(facadeU(along)) * 15.99);
  vec2 cover = vec2(texelFetch(silhouettes, index.x).r, texelFetch(silhouettes, index.y).r);
  float postShare = 2.0 * halfPost * postColour.a,
        mean = saturate((wallCover - postShare) / (1.0 - postShare));
  return mix(cover, vec2(mean), saturate(2.0 * footprint.yx - 0.2));
}

/// Mixes as samples on screen would, which is darker than mixing the light.
vec3 withPosts(vec3 colour, float share) {
  vec3 root = mix(sqrt(colour), sqrt(postColour.rgb), share);
  return SHAPED == 1 ? root * root : colour;
}

/// What each family of walls would stop on its own.
struct Hits {
  vec2 share;
  /// With SHAPED, how much of that is on posts.
  vec2 onPosts;
  /// The mean metres to them.
  vec2 travel;
  /// The largest single share, and the metres to it.
  vec2 strongest;
  vec2 strongestTravel;
};

/// Only the first line can pass through the start of the beam. `open` is how much of the beam is not over
/// solid cells, before that line (xy) and past it (zw). `beamWidth` is in cells, across the view.
Hits walk(FarRay ray, vec2 sharpness, vec4 open, float beamWidth) {
  vec2 direction = directionOf(ray.step), speed = abs(ray.step), metresPerCell = 1.0 / speed;
  vec2 line = floor(ray.start + 0.5);
  vec2 ahead = (line - ray.start) * direction - halfWall;
  vec2 slant = speed.yx * metresPerCell;
  vec2 overhang =
      min((SHAPED == 1 ? halfPost : halfWall) * (1.0 + slant), 0.35);  // catches the ends of walls
  vec2 postSharpness = 1.0 / min(beamWidth * (1.0 + slant), 1.0);
  vec2 leaving =
      (mix(vec2(gridSize), vec2(0), lessThan(ray.step, vec2(0))) - vec2(originCell) - ray.start + direction) /
      ray.step;
  vec2 landing = ray.reach * speed;
  vec2 last = min(ray.reach, min(leaving.x, leaving.y)) * speed + 0.5 / sharpness;
  vec2 front = shareBefore(ahead, sharpness), past = shareBefore(ahead + 2.0 * halfWall, sharpness);

  Hits hits = Hits(vec2(0), vec2(0), vec2(0), vec2(0), vec2(0));
  vec2 openBefore = open.xy, clear = vec2(1);
  for (int count = 0; count < kMostLines; ++count) {
    vec2 travel = clamp(ahead * metresPerCell, 0.0, ray.reach);
    vec2 along = ray.start.yx + ray.step.yx * (travel + min(halfWall * metresPerCell, ray.reach - travel));
    vec2 stops = presenceOnLines(line, along, overhang, sharpness.yx);
    vec2 ofPosts = vec2(0);
#if SHAPED
    vec2 onPost = postColour.a * shareOnPost(along, overhang, postSharpness);
    vec2 onBars =
        silhouetteAt(line, along, ray.height + ray.climb * travel, ray.footprint) * slantGain(ray.step);
    vec2 cover = mix(min(onBars, 1.0), vec2(1), onPost);
    stops *= cover;
    // Bars of the other family stand before a deep post, on average.
    vec2 veiled = travel * speed.yx * wallCover * slantGain(ray.step).yx;
    ofPosts = onPost / ((cover + 1e-6) * (1.0 + 0.5 * veiled * (1.0 + veiled)));
#endif
    vec2 landed = shareBefore(ahead - landing, sharpness);
    vec2 share =
        stops * (count == 0
                     ? openBefore * ((SHAPED == 1 ? past : front) - landed)
                     : clear * (openBefore * max(past - landed, 0.0) + open.zw * (1.0 - max(past, landed))));
    if (count == 0)
      openBefore *= 1.0 - stops;
    else
      clear *= 1.0 - stops;
    hits.share += share;
    hits.onPosts += share * ofPosts;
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
  hits.onPosts /= hits.share + 1e-6;
  return hits;
}

void main() {
  FarRay ray = castRay();
  // From outside, skip to just before the maze.
  float skipped = clamp(max(ray.toOutline.x - 1.5 / abs(ray.step.x), ray.toOutline.y - 1.5 / abs(ray.step.y)),
                        0.0, ray.reach);
  ray.start += ray.step * skipped;
  ray.height += ray.climb * skipped;
  ray.reach -= skipped;
  vec2 width = min(ray.footprint, 1.0 - 2.0 * halfWall), sharpness = 1.0 / width;

  vec2 caps = SHAPED == 1 ? postColour.a * shareOnPost(ray.start.yx, vec2(halfPost), sharpness.yx) : vec2(0);
  vec4 top = topFor(ray);
  vec2 tops = lineCover(wallBits, ray.start, vec2(halfWall), sharpness) * mix(vec2(top.a), vec2(1), caps);
  top.rgb = withPosts(top.rgb, max(caps.x, caps.y));
  float solid = 0.0;
  vec4 open = vec4(1);
#if SOLIDS
  vec2 post = floor(ray.start + 0.5), second = 1.0 - shareBefore(post - ray.start, sharpness);
  vec4 solids = solidsAround(post);
  vec2 columns = mix(solids.xy, solids.zw, second.y), rows = mix(solids.xz, solids.yw, second.x);
  solid = mix(columns.x, columns.y, second.x);
  open = 1.0 - vec4(ray.step.x < 0.0 ? columns.yx : columns, ray.step.y < 0.0 ? rows.yx : rows).xzyw;
#endif
  Hits hits = walk(ray, sharpness, open, (distanceTo(position) + skipped) * pixelAngle * cellsPerMetre);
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

  mat2x3 sideColours = mat2x3(kPlainWall, kPlainWall);
  vec3 groundColour = kPlainFloor;
  vec2 sideLight = vec2(1), floorLight = vec2(1);  // sun, sky
  vec3 place = position;
#if !PLAIN
  // The sides are lit at the one point that matters most.
  vec2 weight = shares.sides * (0.15 + max(-directionOf(ray.step) * sunDirection.xz, 0.0));
  bool onX = weight.x > weight.y;
  float travel = onX ? hits.strongestTravel.x : hits.strongestTravel.y;
  vec2 cells = ray.start + ray.step * travel;
  float height = ray.height + ray.climb * travel;
  vec2 u = facadeU(cells.yx), variants = variantsAt(floor(cells + 0.5), cells.yx);
  float blur = (distanceTo(position) + skipped + travel) * pixelAngle * cellsPerMetre;
  place += rayTo(position) * (skipped + travel);
  vec4 picture = facadeAt(onX ? u.x : u.y, height, onX ? variants.x : variants.y, 1.5 * blur);
  vec3 facade = SOLIDS == 1 ? mix(picture.rgb, blockColour, tiled * (1.0 - picture.a)) : picture.rgb;
  sideColours = mat2x3(withPosts(facade, hits.onPosts.x), withPosts(facade, hits.onPosts.y));
  sideLight =
      vec2(sunlightAt(cells, height, vec2(blur), true), kMeanSkylightInCorners * skylightOnWall(height));
  groundColour = floorColour;
  floorLight = vec2(sunlightAt(landing, 0.0, width, false), skylightOnFloor(landing));
#endif
  vec3 colour = shares.top * shadeTop(top.rgb, solid) +
                shares.sides.x * shade(sideColours[0], sideNormal(ray, 0), place, sideLight.x, sideLight.y) +
                shares.sides.y * shade(sideColours[1], sideNormal(ray, 1), place, sideLight.x, sideLight.y) +
                shares.floor * shade(groundColour, kUp, place, floorLight.x, floorLight.y);
  finish(vec4(colour, shares.top + shares.sides.x + shares.sides.y + shares.floor),
         isCurtain == 1 ? -2.0 : walkStart, isCurtain == 1 ? -1.0 : walkEnd, vec3(0.5, 0.8, 1.2));
}
