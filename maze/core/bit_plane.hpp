#pragma once

#include <cstdint>
#include <vector>

#include "maze/core/cell.hpp"

namespace maze {

/// One bit for each cell of a rectangle, packed by rows. Everything outside it reads as 0.
class BitPlane {
 public:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;

  BitPlane() = default;
  explicit BitPlane(Size size, bool value = false);
  bool operator==(const BitPlane&) const = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool empty() const { return words_.empty(); }
  [[nodiscard]] std::size_t count() const;

  [[nodiscard]] bool get(Cell cell) const {
    return size_.contains(cell) && (words_[wordOf(cell)] & bitOf(cell)) != 0;
  }
  /// `cell` must be inside.
  void set(Cell cell, bool value) {
    Word& word = words_[wordOf(cell)];
    word = (word & ~bitOf(cell)) | (value ? bitOf(cell) : 0);
  }

  /// The 64 bits from `first` eastwards, `first` lowest. `first` may be anywhere.
  [[nodiscard]] Word word(Cell first) const {
    if (first.row < 0 || first.row >= size_.height) return 0;
    const auto stored = [&](int index) {
      return index >= 0 && index < wordsPerRow_ ? words_[wordOf({index * kWordBits, first.row})] : 0;
    };
    const int index = first.column >> 6;  // rounds down, unlike division
    const int shift = first.column - index * kWordBits;
    return stored(index) >> shift | (shift == 0 ? 0 : stored(index + 1) << (kWordBits - shift));
  }
  /// `first` must be inside, at a multiple of 64 columns. Bits past the row's end are dropped.
  void setWord(Cell first, Word bits) { words_[wordOf(first)] = bits & lowBits(size_.width - first.column); }

  static constexpr Word lowBits(int count) { return count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1; }

 private:
  [[nodiscard]] std::size_t wordOf(Cell cell) const {
    return Size{wordsPerRow_, size_.height}.indexOf({cell.column >> 6, cell.row});
  }
  static Word bitOf(Cell cell) { return Word{1} << (cell.column & (kWordBits - 1)); }

  Size size_;
  int wordsPerRow_ = 0;
  std::vector<Word> words_;
};

/// Calls `visit(first)` with the first cell of each word of a plane of this size.
template <class Visit>
void forEachWord(Size size, Visit&& visit) {
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; column += BitPlane::kWordBits) visit(Cell{column, row});
  }
}

/// Moves bit i to bit 2i.
constexpr BitPlane::Word spreadBits(std::uint32_t bits) {
  BitPlane::Word word = bits;
  word = (word | word << 16U) & 0x0000FFFF0000FFFFU;
  word = (word | word << 8U) & 0x00FF00FF00FF00FFU;
  word = (word | word << 4U) & 0x0F0F0F0F0F0F0F0FU;
  word = (word | word << 2U) & 0x3333333333333333U;
  return (word | word << 1U) & 0x5555555555555555U;
}

}  // namespace maze
