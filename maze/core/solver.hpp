#pragma once

#include <vector>

#include "maze/core/flood.hpp"
#include "maze/core/maze.hpp"

namespace maze {

/// The moves from a maze's start to one of its goals.
struct Path {
  Cell start;
  std::vector<Side> moves;

  [[nodiscard]] Cell end() const;
  /// The path as a grid whose corners are the maze's cell centres and whose walls are the moves, so that
  /// whatever draws walls from afar can draw a path.
  [[nodiscard]] Grid asLines(Size mazeSize) const;
};

/// The shortest four-way path to the nearest goal. None if an end is missing, solid or walled off.
std::optional<Path> solve(const Maze& maze, const Progress& progress = ignoreProgress);

/// Steps from the start, for square blocks of cells.
struct DistanceMap {
  static constexpr Steps kUnreached = ~Steps{0};
  int cellsPerBlock = 1;
  Size blocks;
  /// The least in each block.
  std::vector<Steps> steps;
  Steps farthest = 0;
};

/// Blocks are single cells unless that gives more than `maxSide` of them along a side.
DistanceMap measureDistances(const Maze& maze, int maxSide, const Progress& progress = ignoreProgress);

}  // namespace maze
