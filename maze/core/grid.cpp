#include "maze/core/grid.hpp"

#include <bit>
#include <utility>

namespace maze {

Grid::Grid(Size size, Fill fill)
    : size_(size),
      walls_{BitPlane({size.width, size.height + 1}, fill == Fill::Walled),
             BitPlane({size.width + 1, size.height}, fill == Fill::Walled)} {}

Grid Grid::ofTiles(BitPlane solid) {
  Grid grid(solid.size(), Fill::Open);
  grid.setSolid(std::move(solid));
  return grid;
}

BitPlane::Word Grid::postWord(Cell first) const {
  return walls(Axis::X).word(first) | walls(Axis::X).word(neighbour(first, Side::West)) |
         walls(Axis::Z).word(first) | walls(Axis::Z).word(neighbour(first, Side::North));
}

std::size_t Grid::postCount() const {
  std::size_t count = 0;
  forEachWord({size_.width + 1, size_.height + 1},
              [&](Cell first) { count += static_cast<std::size_t>(std::popcount(postWord(first))); });
  return count;
}

void Grid::setSolid(BitPlane solid) {
  if (solid.count() == 0) return;
  solid_ = std::move(solid);
  for (const Axis axis : kAxes) {
    BitPlane& plane = walls(axis);
    forEachWord(plane.size(), [&](Cell first) {
      const BitPlane::Word here = solid_.word(first);
      const BitPlane::Word across = solid_.word(neighbour(first, axis == Axis::X ? Side::North : Side::West));
      plane.setWord(first, (plane.word(first) & ~(here | across)) | (here ^ across));
    });
  }
}

}  // namespace maze
