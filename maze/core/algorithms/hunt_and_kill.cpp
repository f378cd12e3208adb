// Walks through unvisited cells until it is stuck, then hunts for the next place to start. All cells
// before the first unvisited one are in the maze, so one pass in reading order does all the hunting.
#include "maze/core/algorithms.hpp"

namespace maze {

void carveHuntAndKill(Carver& carver) {
  const Size size = carver.recipe.size;
  Random random(carver.recipe.seed);
  BitPlane visited(size);
  forEachCell(size, [&](Cell cell) {
    if (visited.get(cell)) return;
    if (const unsigned sides = sidesWhere(size, cell, [&](Cell next) { return visited.get(next); })) {
      const Side side = pickSide(sides, random);
      carver.open(neighbour(cell, side), opposite(side));
    }
    visited.set(cell, true);
    while (const unsigned sides = sidesWhere(size, cell, [&](Cell next) { return !visited.get(next); })) {
      const Side side = pickSide(sides, random);
      carver.open(cell, side);
      cell = neighbour(cell, side);
      visited.set(cell, true);
    }
  });
}

}  // namespace maze
