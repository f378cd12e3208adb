// Splits a room with a wall that has one gap, then splits the two halves, down to corridors.
#include "maze/core/algorithms.hpp"

namespace maze {
namespace {

struct Room {
  Cell corner;
  Size size;
};

/// Builds the north or the west wall of a room, but for one gap.
void wallOff(Carver& carver, const Room& room, Side side, int gap) {
  Cell cell = room.corner;
  for (int along = 0; along < (side == Side::North ? room.size.width : room.size.height); ++along) {
    if (along != gap) carver.close(cell, side);
    cell = neighbour(cell, side == Side::North ? Side::East : Side::South);
  }
}

}  // namespace

void carveDivision(Carver& carver) {
  Random random(carver.recipe.seed);
  std::vector<Room> rooms{{{}, carver.recipe.size}};
  while (!rooms.empty()) {
    const auto [corner, size] = takeUnordered(rooms, rooms.size() - 1);
    if (size.width < 2 || size.height < 2) continue;
    const bool westToEast = size.height > size.width || (size.height == size.width && random.coin());
    const int length = westToEast ? size.width : size.height;
    const int before = 1 + random.below((westToEast ? size.height : size.width) - 1);
    const int gap = random.below(length);

    const Room first{corner, westToEast ? Size{size.width, before} : Size{before, size.height}};
    const Room second = westToEast
                            ? Room{{corner.column, corner.row + before}, {size.width, size.height - before}}
                            : Room{{corner.column + before, corner.row}, {size.width - before, size.height}};
    wallOff(carver, second, westToEast ? Side::North : Side::West, gap);
    rooms.push_back(second);
    rooms.push_back(first);
  }
}

}  // namespace maze
