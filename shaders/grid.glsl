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

/// Bits 0 and 1 are those before and after `post` on `line`. LineBitsLayout describes the buffer.
ivec2 bitsAround(isamplerBuffer bits, ivec2 starts, ivec2 line, ivec2 post, ivec2 lines, ivec2 posts) {
  line = clamp(line + 1, ivec2(0), lines + 2);
  post = clamp(post + 1, ivec2(0), posts + 2);
  ivec2 word = post * 67651 >> 21;  // divides by 31
  ivec2 index = starts + word * (lines + 3) + line;
  return ivec2(texelFetch(bits, index.x).r, texelFetch(bits, index.y).r) >> post - 31 * word;
}

/// How much of `line` is walled at `along`, when walls run `overhang` past their posts.
vec2 presence(isamplerBuffer bits, vec2 line, vec2 along, vec2 overhang, vec2 sharpness) {
  vec2 post = floor(along + 0.5), past = along - post;
  ivec2 pair = bitsAround(bits, planeStarts.xy, ivec2(line) + originCell, ivec2(post) + originCell.yx,
                          gridSize, gridSize.yx);
  return min(vec2(pair & 1) * shareBefore(overhang - past, sharpness) +
                 vec2(pair >> 1 & 1) * shareBefore(overhang + past, sharpness),
             1.0);
}

/// How much of the filter at `along` lies within `reach` of the nearest post's place.
vec2 shareOnPost(vec2 along, vec2 reach, vec2 sharpness) {
  vec2 off = abs(along - floor(along + 0.5));
  return shareBefore(reach - off, sharpness) - shareBefore(-reach - off, sharpness);
}

/// 1 if a wall stands beside the cell `along` a line of constant x, or of constant z; else 0.
float wallAt(bool constantX, float line, float along) {
  ivec3 family = constantX ? ivec3(planeStarts.x, gridSize) : ivec3(planeStarts.y, gridSize.yx);
  ivec2 place = ivec2(line, along) + (constantX ? originCell : originCell.yx);
  return float(bitsAround(wallBits, family.xx, place.xx, place.yy, family.yy, family.zz).x >> 1 & 1);
}

/// How much of the filter at `cells` is covered by walls `halfWidth` cells to each side of their lines.
vec2 lineCover(isamplerBuffer bits, vec2 cells, vec2 halfWidth, vec2 sharpness) {
  vec2 line = floor(cells + 0.5), ahead = line - cells;
  return presence(bits, line, cells.yx, halfWidth.yx, sharpness.yx) *
         (shareBefore(ahead + halfWidth, sharpness) - shareBefore(ahead - halfWidth, sharpness));
}

/// The solid bits round a post: north-west, north-east, south-west, south-east.
vec4 solidsAround(vec2 post) {
  ivec2 corner = ivec2(post) + originCell;
  ivec2 rows =
      bitsAround(wallBits, planeStarts.zz, corner.y - ivec2(1, 0), corner.xx, gridSize.yy, gridSize.xx);
  return vec4(rows.xxyy >> ivec4(0, 1, 0, 1) & 1);
}

/// How much of the filter at `cells` lies within the maze.
float insideMaze(vec2 cells, vec2 sharpness) {
  vec2 inside = shareBefore(min(cells + vec2(originCell), vec2(gridSize - originCell) - cells), sharpness);
  return inside.x * inside.y;
}
