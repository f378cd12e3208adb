#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "maze/core/grid.hpp"

namespace maze {

/// How shaders find a grid's bits in one flat array. There are three planes: the lines of constant x, the
/// lines of constant z, and the rows of solid cells. A plane is a list of strips; a strip has one word for
/// each line, holding 32 bits along it. Strips overlap by a bit, so that one read gives both sides of any
/// post, and a border of zeros lets reads outside the grid be clamped.
class LineBitsLayout {
 public:
  explicit LineBitsLayout(const Grid& grid);

  [[nodiscard]] glm::ivec3 planeStarts() const { return starts_; }
  [[nodiscard]] std::size_t wordCount() const { return static_cast<std::size_t>(starts_.w); }
  [[nodiscard]] int stripCount() const { return strips_.x + strips_.y + strips_.z; }

  /// Fills `words` with the strip of that number, counting through all planes, and returns where it starts.
  std::size_t encodeStrip(const Grid& grid, int strip, std::vector<std::uint32_t>& words) const;

 private:
  glm::ivec3 lines_{};
  glm::ivec3 strips_{};
  glm::ivec4 starts_{};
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
