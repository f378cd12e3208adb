#include "maze/core/tiles.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace maze {

void Tiling::requireFit(Size cells) {
  if (std::max(cells.width, cells.height) > kMaxTiledSide) {
    throw std::runtime_error("the tile layout takes at most " + std::to_string(kMaxTiledSide) +
                             " cells a side");
  }
}

Maze Tiling::layOut(const Maze& cells) const {
  Maze tiles{layOut(cells.grid), Layout::Tiles};
  if (cells.start) tiles.start = tileOf(*cells.start);
  for (const Cell goal : cells.goals) tiles.goals.push_back(tileOf(goal));
  return tiles;
}

Grid Tiling::layOut(const Grid& cells) const {
  using Word = BitPlane::Word;
  requireFit(cells.size());
  // A wall's place is solid if a wall stands there or it lies within solid cells.
  const auto filled = [&](Axis axis, Cell first) {
    return cells.walls(axis).word(first) | cells.solid().word(first) |
           cells.solid().word(neighbour(first, axis == Axis::X ? Side::North : Side::West));
  };
  const auto spread = [](Word bits) { return spreadBits(static_cast<std::uint32_t>(bits)); };

  BitPlane solid(sizeFor(cells.size()));
  forEachWord(solid.size(), [&](Cell tile) {
    const int row = tile.row + int{!border};
    const Cell first{tile.column / 2, row / 2};
    Word onLines = filled(Axis::Z, first);
    Word between = cells.solid().word(first);
    if (row % 2 == 0) {
      between = filled(Axis::X, first);
      onLines |= between | filled(Axis::X, neighbour(first, Side::West)) |
                 filled(Axis::Z, neighbour(first, Side::North));
      // Two doors side by side stay two gaps.
      const int toEast = cells.size().width - first.column;
      if (first.row == 0 || first.row == cells.size().height) onLines = ~Word{0};
      onLines |= Word{first.column == 0} | (toEast < BitPlane::kWordBits ? Word{1} << toEast : 0);
    }
    solid.setWord(tile, border ? spread(onLines) | spread(between) << 1U
                               : spread(between) | spread(onLines >> 1U) << 1U);
  });
  return Grid::ofTiles(std::move(solid));
}

}  // namespace maze
