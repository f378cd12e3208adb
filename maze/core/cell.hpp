#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace maze {

/// In the order that the tutorial gathers neighbours.
enum class Side : std::uint8_t { North, East, South, West };
inline constexpr std::array kSides{Side::North, Side::East, Side::South, Side::West};

constexpr Side opposite(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 2U); }

/// A side's bit among a cell's wall flags: 1 north, 2 east, 4 south, 8 west.
constexpr unsigned flagOf(Side side) { return 1U << static_cast<unsigned>(side); }
inline constexpr unsigned kAllWalls = 15;

/// Counted from 0 at the north-west corner.
struct Cell {
  int column = 0;
  int row = 0;
  bool operator==(const Cell&) const = default;
};

constexpr Cell neighbour(Cell cell, Side side) {
  return {cell.column + int{side == Side::East} - int{side == Side::West},
          cell.row + int{side == Side::South} - int{side == Side::North}};
}

/// A number of columns and rows.
struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;

  [[nodiscard]] constexpr std::size_t count() const {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.row >= 0 && cell.column < width && cell.row < height;
  }
  [[nodiscard]] constexpr std::size_t indexOf(Cell cell) const {
    return Size{width, cell.row}.count() + static_cast<std::size_t>(cell.column);
  }
  [[nodiscard]] constexpr Cell cellAt(std::size_t index) const {
    const auto narrow = static_cast<unsigned>(index);
    return {static_cast<int>(narrow % static_cast<unsigned>(width)),
            static_cast<int>(narrow / static_cast<unsigned>(width))};
  }
};

/// Calls `visit(cell)` in reading order.
template <class Visit>
constexpr void forEachCell(Size size, Visit&& visit) {
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) visit(Cell{column, row});
  }
}

/// The most cells along a side that can be generated.
inline constexpr int kMaxSide = 16384;
/// The most that any grid has: 8192 cells laid out as tiles.
inline constexpr int kMaxGridSide = kMaxSide + 1;

}  // namespace maze
