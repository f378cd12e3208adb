#pragma once

#include <bit>
#include <utility>
#include <vector>

#include "maze/core/grid.hpp"
#include "maze/core/progress.hpp"

namespace maze {

/// A number of moves between neighbouring cells.
using Steps = std::uint32_t;

/// Goes breadth first through the passages from `start`, skipping and marking the cells in `reached`.
/// Calls `visit(cell, steps, wayBack)` for each cell, nearest first, until that returns false.
template <class Visit>
void flood(const Grid& grid, Cell start, BitPlane& reached, const Progress& progress, Visit&& visit) {
  StepCounter counter(progress, grid.size().count());
  reached.set(start, true);
  if (!visit(start, Steps{0}, Side::North)) return;
  // Never trying the way back spares a test that the CPU could not predict.
  struct Visited {
    Cell cell;
    unsigned onwards = kAllWalls;
  };
  std::vector<Visited> front{{start}};
  std::vector<Visited> nextFront;
  for (Steps steps = 1; !front.empty(); ++steps) {
    for (const auto [cell, onwards] : front) {
      counter.step();
      for (unsigned exits = ~grid.flags(cell) & onwards; exits != 0; exits &= exits - 1) {
        const auto side = static_cast<Side>(std::countr_zero(exits));
        const Cell next = neighbour(cell, side);
        if (!grid.size().contains(next) || reached.get(next)) continue;
        reached.set(next, true);
        if (!visit(next, steps, opposite(side))) return;
        nextFront.push_back({next, kAllWalls ^ flagOf(opposite(side))});
      }
    }
    std::swap(front, nextFront);
    nextFront.clear();
  }
}

}  // namespace maze
