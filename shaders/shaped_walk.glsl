// The walk for walls with holes. A beam as wide as the pixel crosses the grid's lines in their true order.
// At each, a picture of the wall from the beam's own direction, and a post, cover what lies behind.
//
// It takes two crossings at a time, whose sums a CPU can overlap. So in a vec2 that belongs to a `Pair`, x
// is about the nearer crossing and y about the farther.
#include "far_walk.glsl"
#include "wall_views.glsl"

/// A beam is given up once it has less than `kSpent` left, or has cost `kMostEffort`. A pair of crossings in
/// the open costs 1. High quality, which has soft shadows, goes further.
const float kSpent = SOFT_SHADOWS == 1 ? 0.05 : 0.3;
const int kMostEffort = 600;
const int kEffortAmongWalls = SOFT_SHADOWS == 1 ? 20 : 200;
const float kNever = 1e30;

/// What holds all along a ray. Its vec2s are about the lines of constant x and of constant z.
struct Beam {
  Views views;
  vec2 metresPerLine;
  /// The metres to the last line that it can touch.
  vec2 last;
  /// The sharpness along the lines, and that of its two ends for each metre.
  vec2 alongSharpness;
  vec2 endSharpness;
  /// How far down the walls it is, from 0 to 1: at its start, and for each metre.
  vec2 depth;
  /// Each post is met once, on the family of lines that the beam crosses more often.
  bool mostlyX;
  /// Takes a place beside a post to how far aside of it the beam passes, in beam widths.
  vec2 aside;
  /// In those terms: the post's flank, the corner, and the far end of its front.
  vec3 postEdges;
};

/// `sharpness` is that of the ray's two ends, and `width` is in cells across the view.
Beam beamAlong(FarRay ray, vec2 sharpness, float width) {
  vec2 speed = abs(ray.step);
  Beam beam;
  beam.views = viewsFor(ray.step, ray.climb, width);
  beam.metresPerLine = 1.0 / speed;
  // Posts are a regular lattice. Before it could make moire, the filter widens to a whole cell.
  vec2 spanned = length(speed) * width * beam.metresPerLine;
  beam.alongSharpness = 1.0 / min(spanned * (1.0 + 3.0 * spanned), 1.0);
  beam.endSharpness = sharpness * speed;
  beam.last = metresToWalk(ray) + 0.5 / beam.endSharpness;
  beam.depth = vec2(wallHeight - ray.height, -ray.climb) / wallHeight;
  beam.mostlyX = speed.x > speed.y;
  float slope = beam.mostlyX ? speed.y / speed.x : speed.x / speed.y;
  float sharp = beam.mostlyX ? beam.alongSharpness.x : beam.alongSharpness.y;
  beam.aside = directionOf(ray.step) * (beam.mostlyX ? vec2(-slope, 1) : vec2(1, -slope)) * sharp;
  beam.postEdges = vec3(-1.0 - slope, slope - 1.0, slope + 1.0) * (halfPost * sharp) + 0.5;
  return beam;
}

struct Pair {
  /// Whether the line is one of constant x.
  bvec2 onX;
  /// The metres to it, which may be a little before the start of the ray or past its end; and within those.
  vec2 metres;
  vec2 travel;
  /// The grid positions, and those of the nearest posts.
  vec2 x;
  vec2 z;
  vec2 postX;
  vec2 postZ;
};

/// For each crossing, the one of the two `values` that belongs to its family of lines.
vec2 byFamily(Pair pair, vec2 values) { return mix(values.yy, values.xx, pair.onX); }

/// Takes the two nearest crossings. `next` has the metres to the next line of each family.
Pair takePair(FarRay ray, Beam beam, inout vec2 next) {
  Pair pair;
  for (int which = 0; which < 2; ++which) {
    bool onX = pair.onX[which] = next.x < next.y;
    pair.metres[which] = onX ? next.x : next.y;
    float after = pair.metres[which] + (onX ? beam.metresPerLine.x : beam.metresPerLine.y);
    after = after > (onX ? beam.last.x : beam.last.y) ? kNever : after;
    next = onX ? vec2(after, next.y) : vec2(next.x, after);
  }
  pair.travel = clamp(pair.metres, 0.0, ray.reach);
  pair.x = ray.start.x + ray.step.x * pair.travel;
  pair.z = ray.start.y + ray.step.y * pair.travel;
  pair.postX = floor(pair.x + 0.5);
  pair.postZ = floor(pair.z + 0.5);
  return pair;
}

/// What stands at each crossing of a pair, as shares of the beam.
struct Layers {
  vec2 cover;
  /// The parts of that which face out of the line, and along it. The rest faces up.
  vec2 outward;
  vec2 sideways;
  /// Premultiplied square roots, a row for each crossing.
  mat3x2 colour;
};

/// Adds something of one colour.
void addTo(inout Layers layers, vec2 outward, vec2 sideways, vec3 colour) {
  layers.cover += outward + sideways;
  layers.outward += outward;
  layers.sideways += sideways;
  layers.colour += outerProduct(outward + sideways, sqrt(colour));
}

/// `around` are the `wallsAround` both posts.
Layers wallsAt(Beam beam, Pair pair, ivec4 around) {
  vec2 variants =
      vec2(byFamily(pair, variantsAt(vec2(pair.postX.x, pair.postZ.x), vec2(pair.z.x, pair.x.x))).x,
           byFamily(pair, variantsAt(vec2(pair.postX.y, pair.postZ.y), vec2(pair.z.y, pair.x.y))).y);
  vec2 depth = beam.depth.x + beam.depth.y * pair.travel;
  ivec2 texels = readViews(beam.views, pair.onX, variants, mix(pair.x, -pair.z, pair.onX), depth);

  ivec2 walls = ivec2(pair.onX.x ? around.x : around.y, pair.onX.y ? around.z : around.w);
  vec2 past = mix(pair.x - pair.postX, pair.z - pair.postZ, pair.onX);
  vec2 cover = fieldOf(texels, kCoverBits) *
               presence(walls, past, vec2(-halfPost * postCover), byFamily(pair, beam.alongSharpness));
  mat3x2 colour = colourRootsOf(texels);
  return Layers(cover, cover * fieldOf(texels, kOutwardBits), cover * fieldOf(texels, kSidewaysBits),
                mat3x2(cover * colour[0], cover * colour[1], cover * colour[2]));
}

void addPosts(inout Layers layers, Beam beam, Pair pair, ivec4 around) {
  vec2 off = (pair.x - pair.postX) * beam.aside.x + (pair.z - pair.postZ) * beam.aside.y;
  bvec2 stands = bvec2(pair.onX.x == beam.mostlyX && hasPost(around.xy),
                       pair.onX.y == beam.mostlyX && hasPost(around.zw));
  vec2 shows = mix(vec2(0), postCover * (1.0 - layers.cover), stands);
  vec2 corner = saturate(beam.postEdges.y - off);
  addTo(layers, shows * (saturate(beam.postEdges.z - off) - corner),
        shows * (corner - saturate(beam.postEdges.x - off)), postSideColour);
}

/// A solid cell shows through the holes of the wall before it.
void addBlocks(inout Layers layers, FarRay ray, Pair pair) {
  vec2 solid;
  for (int which = 0; which < 2; ++which) {
    vec2 post = vec2(pair.postX[which], pair.postZ[which]), past = vec2(pair.x[which], pair.z[which]) - post;
    vec2 second = step(0.0, mix(past, ray.step, bvec2(pair.onX[which], !pair.onX[which])));
    solid[which] = solidAt(solidsAround(post), second);
  }
  addTo(layers, solid * (1.0 - layers.cover), vec2(0), blockColour);
}

/// What has stopped the beam.
struct Hits {
  /// The share that is left.
  float clear;
  /// The shares on faces that look along x and along z. The rest face up.
  vec2 sides;
  /// Premultiplied square roots, which mix as pixels on screen do.
  vec3 colour;
  /// The largest single share, and the metres to it.
  vec2 strongest;
};

Hits walk(FarRay ray, Beam beam) {
  vec2 next = ((floor(ray.start + 0.5) - ray.start) * directionOf(ray.step) - halfFace) * beam.metresPerLine;
  next = mix(next, next + beam.metresPerLine, lessThan(next * beam.endSharpness, vec2(-0.5)));
  next = mix(next, vec2(kNever), greaterThan(next, beam.last));

  Hits hits = Hits(1.0, vec2(0), vec3(0), vec2(0));
  int effort = 0;
  do {
    Pair pair = takePair(ray, beam, next);
    ivec4 around = ivec4(wallsAround(wallBits, vec2(pair.postX.x, pair.postZ.x)),
                         wallsAround(wallBits, vec2(pair.postX.y, pair.postZ.y)));
    Layers layers = wallsAt(beam, pair, around);
    addPosts(layers, beam, pair, around);
    if (SOLIDS == 1) addBlocks(layers, ray, pair);
    effort += hasPost(around.xy | around.zw) ? kEffortAmongWalls : 1;

    // Part of the beam may have started past a line, or have landed before it.
    vec2 edge = byFamily(pair, beam.endSharpness);
    vec2 crosses = shareBefore(pair.metres, edge) - shareBefore(pair.metres - ray.reach, edge);
    vec2 reaching = hits.clear * crosses * vec2(1, 1.0 - crosses.x * layers.cover.x);
    vec2 share = reaching * layers.cover;
    hits.clear -= share.x + share.y;
    hits.sides += reaching * mat2(mix(layers.sideways, layers.outward, pair.onX),
                                  mix(layers.outward, layers.sideways, pair.onX));
    hits.colour += reaching * layers.colour;
    vec2 stronger = share.x > share.y ? vec2(share.x, pair.travel.x) : vec2(share.y, pair.travel.y);
    hits.strongest = stronger.x > hits.strongest.x ? stronger : hits.strongest;
  } while ((next.x < kNever || next.y < kNever) && hits.clear > kSpent && effort < kMostEffort);

  // The rest of a beam that was given up meets what an average one would.
  vec2 rates = abs(ray.step) * (0.5 * wallCover * (1.0 + obliqueGain));
  float ahead = metresToWalk(ray) - (next.x < next.y ? next.x : next.y);
  float rest = hits.clear * saturate(ahead * (rates.x + rates.y));
  hits.clear -= rest;
  hits.sides += rates * (0.9 * rest / (rates.x + rates.y));
  hits.colour += sqrt(wallUpperColour) * rest;
  return hits;
}
