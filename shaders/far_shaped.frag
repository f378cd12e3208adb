// The far field for walls with holes: the tops that a ray starts on, what its walk meets, and the floor.
#include "shaped_walk.glsl"

/// The colour and the share of what the beam starts on: the tops of posts, walls and solid cells.
vec4 topsAt(FarRay ray, vec2 sharpness) {
  vec2 post = floor(ray.start + 0.5), onPost = shareOnPost(ray.start, vec2(halfPost), sharpness);
  float cap = hasPost(wallsAround(wallBits, post)) ? onPost.x * onPost.y * postCover : 0.0;
  vec4 top = shapedTopFor(ray);
  float rims = max(either(lineCover(wallBits, ray.start, vec2(halfWall), sharpness)) - cap, 0.0) * top.a;
  float block =
      SOLIDS == 1 ? solidAt(solidsAround(post), shareBefore(ray.start - post, sharpness)) * (1.0 - cap - rims)
                  : 0.0;
  vec3 blockTop = tileAt(ray.start, inversesqrt(sharpness.x * sharpness.y), floorLayer + 1.0, 1);
  float share = cap + rims + block;
  vec3 root = (cap * sqrt(postTopColour) + rims * sqrt(top.rgb) + block * sqrt(blockTop)) / (share + 1e-6);
  return vec4(root * root, isCurtain == 1 ? 0.0 : share);
}

void main() {
  FarRay ray = castRay();
  // The curtain's rays start a little early, so that a post that stands across it is drawn whole.
  float early = isCurtain == 1
                    ? min(2.0 * halfPost / cellsPerMetre, (wallHeight - ray.height) / max(-ray.climb, 1e-6))
                    : 0.0;
  float skipped = metresToSkip(ray) - early;
  advance(ray, skipped);
  vec2 width = min(ray.footprint, 1.0 - 2.0 * halfWall), sharpness = 1.0 / width;
  float range = ORTHOGRAPHIC == 1 ? orthographicDistance
                                  : dot(position, viewForward) + skipped + min(0.3 * ray.reach, wallHeight);
  float beamWidth = range * pixelAngle * cellsPerMetre;

  vec4 tops = topsAt(ray, sharpness);
  Hits hits = walk(ray, beamAlong(ray, sharpness, beamWidth));
  float walls = min(1.0 - hits.clear, 1.0 - tops.a);
  float perShare = 1.0 / (1.000001 - hits.clear);
  vec2 sides = hits.sides * (perShare * walls), landing = ray.start + ray.step * ray.reach;
  float ground = ray.climb < 0.0 ? (1.0 - tops.a - walls) * insideMaze(landing, sharpness) : 0.0;

  float detail = MEAN_FLOOR == 1 ? 0.0 : 1.0 - fadedIn(position, meanFloorStart, meanFloorEnd);
  vec3 paving = mix(floorColour, tileAt(landing, sqrt(width.x * width.y), floorLayer, floorTurns), detail);

  // The walls are lit at the one point that matters most.
  vec2 light = lightOnWall(ray, hits.strongest.y, beamWidth);
  vec3 place = position + rayTo(position) * (skipped + hits.strongest.y), root = hits.colour * perShare;
  vec3 albedo = PLAIN == 1 ? kPlainWall : root * root;
  vec3 colour = tops.a * shadeTop(tops.rgb, 0.0) +
                (walls - sides.x - sides.y) * shade(albedo, kUp, place, light.x, light.y) +
                sides.x * shade(albedo, sideNormal(ray, 0), place, light.x, light.y) +
                sides.y * shade(albedo, sideNormal(ray, 1), place, light.x, light.y) +
                ground * shadeFloor(paving, landing, place, width, detail);
  finishWalk(vec4(colour, tops.a + walls + ground));
}
