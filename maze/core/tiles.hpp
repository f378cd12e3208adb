#pragma once

#include "maze/core/doors.hpp"

namespace maze {

/// The most cells along a side that can be laid out as tiles.
inline constexpr int kMaxTiledSide = (kMaxGridSide - 1) / 2;

/// Lays W x H cells out as (2W+1) x (2H+1) tiles: one for each cell, wall place and corner.
struct Tiling {
  /// Without it, the outer ring of tiles is dropped.
  bool border = true;

  [[nodiscard]] Size sizeFor(Size cells) const {
    return {2 * cells.width + (border ? 1 : -1), 2 * cells.height + (border ? 1 : -1)};
  }
  [[nodiscard]] Cell tileOf(Cell cell) const {
    return {2 * cell.column + int{border}, 2 * cell.row + int{border}};
  }
  /// The cell that a tile is, or borders on.
  [[nodiscard]] Cell cellOf(Cell tile) const {
    return {(tile.column - int{border}) / 2, (tile.row - int{border}) / 2};
  }
  /// The gap in the border where there is one, else the door's cell.
  [[nodiscard]] Cell tileOf(const Door& door) const {
    return border && door.side ? neighbour(tileOf(door.cell), *door.side) : tileOf(door.cell);
  }
  /// Throws `std::runtime_error` if that many cells give too many tiles.
  static void requireFit(Size cells);
  [[nodiscard]] Grid layOut(const Grid& cells) const;
  [[nodiscard]] Maze layOut(const Maze& cells) const;
};

}  // namespace maze
