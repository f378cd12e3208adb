#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "maze/core/grid.hpp"

namespace maze {

/// How shaders find a grid's bits in one flat array. A word holds a tile of 4 x 3 posts, so that one read
/// tells all four walls round any post:
///
///     bit 5 * row + column         the wall to its west, and the next bit that to its east
///     bit 16 + 4 * column + row    the wall to its north, and the next bit that to its south
///
/// If there are solid cells, a second plane has the one north-west of the post at bit 5 * row + column.
/// The tiles start one post before the grid and end one after it, so that reads outside can be clamped.
class PostBitsLayout {
 public:
  explicit PostBitsLayout(const Grid& grid);

  /// Of one plane.
  [[nodiscard]] Size tiles() const { return tiles_; }
  /// Rows of tiles, counting through both planes.
  [[nodiscard]] int stripCount() const { return planes_ * tiles_.height; }
  [[nodiscard]] std::size_t wordCount() const { return Size{tiles_.width, stripCount()}.count(); }

  /// Fills `words` with the strip of that number, and returns where it starts.
  std::size_t encodeStrip(const Grid& grid, int strip, std::vector<std::uint32_t>& words) const;

 private:
  Size tiles_;
  int planes_;
};

/// A mip pyramid of wall density, whose finest texel covers 2 x 2 cells. It is made in bands of rows.
class DensityLayout {
 public:
  static constexpr int kLevels = 7;
  /// The texel rows of the finest level in one band. The sides are multiples of it, so all levels align.
  static constexpr int kBandRows = 1 << (kLevels - 1);

  explicit DensityLayout(const Grid& grid);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// Walls on lines of constant x and of constant z; then, where there are any, solid cells and a spare.
  [[nodiscard]] int channels() const { return channels_; }
  [[nodiscard]] int bandCount() const { return size_.y / kBandRows; }

  /// Fills `bytes` with a band of the finest level.
  void encodeBand(const Grid& grid, int band, std::vector<std::uint8_t>& bytes) const;
  /// Turns a band of the level before `level` into that band of `level`.
  void reduceBand(int level, std::vector<std::uint8_t>& bytes) const;

 private:
  glm::ivec2 size_;
  int channels_;
};

}  // namespace maze
