// Walks at random until it has been everywhere, carving into each cell on the first visit.
#include "maze/core/algorithms.hpp"
#include "maze/core/algorithms/random_walk.hpp"

namespace maze {

void carveAldousBroder(Carver& carver) {
  const Size size = carver.recipe.size;
  Random random(carver.recipe.seed);
  Cell cell = size.cellAt(random.below(size.count()));
  RandomWalk walk(size, random);
  BitPlane visited(size);
  visited.set(cell, true);
  for (std::size_t left = size.count() - 1; left > 0; carver.steps.idle()) {
    const Cell from = cell;
    const Side side = walk.step(cell);
    if (visited.get(cell)) continue;
    visited.set(cell, true);
    carver.open(from, side);
    --left;
  }
}

}  // namespace maze
