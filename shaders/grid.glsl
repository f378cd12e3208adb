// Reads the wall bits. Most of this works on both families of grid lines at once: in a vec2, x is about
// the lines of constant x, and y about those of constant z. A `sharpness` is 1 over the width of the box
// filter, in cells.
#include "frame.glsl"

uniform isamplerBuffer wallBits;

/// The cells that one pixel spans.
vec2 footprintOf(vec2 cells) {
  vec2 right = dFdx(cells), up = dFdy(cells);
  return sqrt(right * right + up * up) + 1e-5;
}

/// The share of a filter that lies before an edge `ahead` cells from its centre.
vec2 shareBefore(vec2 ahead, vec2 sharpness) { return saturate(ahead * sharpness + 0.5); }

/// What two shares that lie across each other cover together.
float either(vec2 shares) { return shares.x + shares.y - shares.x * shares.y; }

/// The word that holds a post, and its column and row within that tile. See PostBitsLayout.
ivec3 tileOf(vec2 post) {
  ivec2 place = clamp(ivec2(post) + (originCell + 1), ivec2(0), gridSize + 2);
  ivec2 tile = ivec2(place.x >> 2, place.y * 21846 >> 16);  // divides by 4 and by 3
  return ivec3(tile.y * tilesInRow + tile.x, place.x & 3, place.y - 3 * tile.y);
}

/// Bits 0 and 1 are the walls before and after `post`, on each of its lines.
ivec2 wallsAround(isamplerBuffer bits, vec2 post) {
  ivec3 tile = tileOf(post);
  return ivec2(texelFetch(bits, tile.x).r) >> ivec2(16 + 4 * tile.y + tile.z, 5 * tile.z + tile.y);
}

/// Takes the `wallsAround` a corner.
bool hasPost(ivec2 walls) { return ((walls.x | walls.y) & 3) != 0; }

/// How much of a filter that is `past` a post is walled, when the `walls` round it run `overhang` past it.
vec2 presence(ivec2 walls, vec2 past, vec2 overhang, vec2 sharpness) {
  return saturate(vec2(walls & 1) * shareBefore(overhang - past, sharpness) +
                  vec2(walls >> 1 & 1) * shareBefore(overhang + past, sharpness));
}

/// How much of `line` is walled at `along`.
vec2 presenceOnLines(vec2 line, vec2 along, vec2 overhang, vec2 sharpness) {
  vec2 post = floor(along + 0.5);
  ivec2 walls =
      ivec2(wallsAround(wallBits, vec2(line.x, post.x)).x, wallsAround(wallBits, vec2(post.y, line.y)).y);
  return presence(walls, along - post, overhang, sharpness);
}

/// The same for the two lines nearest to `cells`, which takes one read less.
vec2 presenceAt(isamplerBuffer bits, vec2 cells, vec2 overhang, vec2 sharpness) {
  vec2 post = floor(cells + 0.5);
  return presence(wallsAround(bits, post), (cells - post).yx, overhang, sharpness);
}

/// How much of the filter at `along` lies within `reach` of the nearest post's place.
vec2 shareOnPost(vec2 along, vec2 reach, vec2 sharpness) {
  vec2 off = abs(along - floor(along + 0.5));
  return shareBefore(reach - off, sharpness) - shareBefore(-reach - off, sharpness);
}

/// 1 if a wall stands beside the cell `along` a line of constant x, or of constant z; else 0.
float wallAt(bool constantX, float line, float along) {
  ivec2 walls = wallsAround(wallBits, constantX ? vec2(line, along) : vec2(along, line));
  return float((constantX ? walls.x : walls.y) >> 1 & 1);
}

/// How much of the filter at `cells` is covered by walls `halfWidth` cells to each side of their lines.
vec2 lineCover(isamplerBuffer bits, vec2 cells, vec2 halfWidth, vec2 sharpness) {
  return presenceAt(bits, cells, halfWidth.yx, sharpness.yx) * shareOnPost(cells, halfWidth, sharpness);
}

/// The solid bits round a post: north-west, north-east, south-west, south-east.
vec4 solidsAround(vec2 post) {
  ivec3 tile = tileOf(post);
  return vec4(
      ivec4(texelFetch(wallBits, solidsStart + tile.x).r >> 5 * tile.z + tile.y) >> ivec4(0, 1, 5, 6) & 1);
}

/// Blends `solidsAround` a post, by the shares that lie east and south of it.
float solidAt(vec4 solids, vec2 second) {
  vec2 columns = mix(solids.xy, solids.zw, second.y);
  return mix(columns.x, columns.y, second.x);
}

/// How much of the filter at `cells` lies within the maze.
float insideMaze(vec2 cells, vec2 sharpness) {
  vec2 inside = shareBefore(min(cells + vec2(originCell), vec2(gridSize - originCell) - cells), sharpness);
  return inside.x * inside.y;
}
