// Keeps a frontier of the cells beside the maze, and attaches a random one of them at each step.
#include "maze/core/algorithms.hpp"

namespace maze {

void carvePrim(Carver& carver) {
  const Size size = carver.recipe.size;
  Random random(carver.recipe.seed);
  BitPlane attached(size);
  BitPlane seen(size);
  std::vector<Cell> frontier{size.cellAt(random.below(size.count()))};
  seen.set(frontier.front(), true);
  while (!frontier.empty()) {
    const Cell cell = takeUnordered(frontier, random.below(frontier.size()));
    if (const unsigned sides = sidesWhere(size, cell, [&](Cell next) { return attached.get(next); })) {
      const Side side = pickSide(sides, random);
      carver.open(neighbour(cell, side), opposite(side));
    }
    attached.set(cell, true);
    for (const Side side : kSides) {
      const Cell next = neighbour(cell, side);
      if (!size.contains(next) || seen.get(next)) continue;
      seen.set(next, true);
      frontier.push_back(next);
    }
  }
}

}  // namespace maze
