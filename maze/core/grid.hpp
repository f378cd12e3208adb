#pragma once

#include <cstdint>

#include "maze/core/bit_plane.hpp"

namespace maze {

/// The way a wall runs: west to east (X), or north to south (Z).
enum class Axis : std::uint8_t { X, Z };
inline constexpr std::array kAxes{Axis::X, Axis::Z};

/// A place for a wall: the north (X) or west (Z) side of a cell, which may be one past the grid.
struct Edge {
  Cell cell;
  Axis axis = Axis::X;
};

constexpr Edge edgeOf(Cell cell, Side side) {
  const bool beyond = side == Side::South || side == Side::East;
  return {beyond ? neighbour(cell, side) : cell,
          side == Side::North || side == Side::South ? Axis::X : Axis::Z};
}

/// Wall flags at two bits a cell, each shared wall once, and a third bit where some cells are solid.
class Grid {
 public:
  enum class Fill : std::uint8_t { Open, Walled };

  Grid() = default;
  Grid(Size size, Fill fill);
  /// A grid whose walls stand between solid cells and everything else.
  static Grid ofTiles(BitPlane solid);
  bool operator==(const Grid&) const = default;

  [[nodiscard]] Size size() const { return size_; }

  [[nodiscard]] const BitPlane& walls(Axis axis) const { return walls_[static_cast<std::size_t>(axis)]; }
  [[nodiscard]] BitPlane& walls(Axis axis) { return walls_[static_cast<std::size_t>(axis)]; }
  [[nodiscard]] bool hasWall(Edge edge) const { return walls(edge.axis).get(edge.cell); }
  [[nodiscard]] bool hasWall(Cell cell, Side side) const { return hasWall(edgeOf(cell, side)); }
  void setWall(Cell cell, Side side, bool stands) {
    const Edge edge = edgeOf(cell, side);
    walls(edge.axis).set(edge.cell, stands);
  }
  [[nodiscard]] std::size_t wallCount() const { return walls(Axis::X).count() + walls(Axis::Z).count(); }

  /// The sides that cannot be passed, as the sum of their `flagOf`. A solid cell has all four.
  [[nodiscard]] unsigned flags(Cell cell) const {
    const auto flag = [&](Side side) { return unsigned{hasWall(cell, side)} * flagOf(side); };
    return isSolid(cell) ? kAllWalls
                         : flag(Side::North) | flag(Side::East) | flag(Side::South) | flag(Side::West);
  }
  [[nodiscard]] bool canPass(Cell cell, Side side) const {
    return !hasWall(cell, side) && size_.contains(neighbour(cell, side));
  }

  /// A post stands at a cell's north-west corner if any wall ends there.
  [[nodiscard]] bool hasPost(Cell corner) const { return (postWord(corner) & 1U) != 0; }
  [[nodiscard]] std::size_t postCount() const;

  /// Empty when no cell is solid.
  [[nodiscard]] const BitPlane& solid() const { return solid_; }
  [[nodiscard]] bool isSolid(Cell cell) const { return solid_.get(cell); }
  [[nodiscard]] bool isOpen(Cell cell) const { return size_.contains(cell) && !isSolid(cell); }
  /// Walls in the solid cells, and removes the walls between them.
  void setSolid(BitPlane solid);

 private:
  [[nodiscard]] BitPlane::Word postWord(Cell first) const;

  Size size_;
  std::array<BitPlane, 2> walls_;
  BitPlane solid_;
};

}  // namespace maze
