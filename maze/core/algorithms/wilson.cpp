// From each cell outside the maze, walks at random until it meets the maze, then carves that walk
// without its loops. Keeping only the last way out of each cell is what erases the loops.
#include "maze/core/algorithms.hpp"
#include "maze/core/algorithms/random_walk.hpp"

namespace maze {

void carveWilson(Carver& carver) {
  const Size size = carver.recipe.size;
  RandomWalk walk(size, Random(carver.recipe.seed));
  BitPlane attached(size);
  std::vector<Side> wayOut(size.count());
  attached.set({size.width / 2, size.height / 2}, true);  // any root is fair; the centre is found soonest
  forEachCell(size, [&](Cell first) {
    for (Cell cell = first; !attached.get(cell); carver.steps.idle()) {
      Side& way = wayOut[size.indexOf(cell)];
      way = walk.step(cell);
    }
    for (Cell cell = first; !attached.get(cell); cell = neighbour(cell, wayOut[size.indexOf(cell)])) {
      attached.set(cell, true);
      carver.open(cell, wayOut[size.indexOf(cell)]);
    }
  });
}

}  // namespace maze
