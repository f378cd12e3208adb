#pragma once

#include "maze/core/maze.hpp"

namespace maze {

struct Census {
  std::size_t walls = 0;
  std::size_t posts = 0;
  /// Open cells with one way out.
  std::size_t deadEnds = 0;
  /// Open cells with three or four.
  std::size_t junctions = 0;
};

/// A door is a way out. The open rim of a tile maze without a border is not, but at its start and goal.
Census takeCensus(const Maze& maze);

}  // namespace maze
