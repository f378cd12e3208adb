// Keeps a list of active cells and carves on from the newest or, by `randomness`, from any of them.
#include "maze/core/algorithms.hpp"

namespace maze {

void carveGrowingTree(Carver& carver) {
  const Size size = carver.recipe.size;
  Random random(carver.recipe.seed);
  BitPlane visited(size);
  std::vector<std::uint32_t> active;
  const auto visit = [&](Cell cell) {
    visited.set(cell, true);
    active.push_back(static_cast<std::uint32_t>(size.indexOf(cell)));
  };
  visit(size.cellAt(random.below(size.count())));
  while (!active.empty()) {
    const std::size_t index =
        random.chance(carver.recipe.randomness) ? random.below(active.size()) : active.size() - 1;
    const Cell cell = size.cellAt(active[index]);
    if (const unsigned sides = sidesWhere(size, cell, [&](Cell next) { return !visited.get(next); })) {
      const Side side = pickSide(sides, random);
      carver.open(cell, side);
      visit(neighbour(cell, side));
    } else {
      takeUnordered(active, index);
    }
  }
}

}  // namespace maze
