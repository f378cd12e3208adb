#include "maze/core/solver.hpp"

#include <algorithm>

namespace maze {

Cell Path::end() const {
  Cell cell = start;
  for (const Side side : moves) cell = neighbour(cell, side);
  return cell;
}

Grid Path::asLines(Size mazeSize) const {
  Grid lines(mazeSize, Grid::Fill::Open);
  Cell cell = start;
  for (const Side side : moves) {
    const Cell next = neighbour(cell, side);
    const Cell first{std::min(cell.column, next.column), std::min(cell.row, next.row)};
    lines.walls(cell.row == next.row ? Axis::X : Axis::Z).set(first, true);
    cell = next;
  }
  return lines;
}

std::optional<Path> solve(const Maze& maze, const Progress& progress) {
  const Size size = maze.grid.size();
  if (!maze.start || !maze.grid.isOpen(*maze.start) || maze.goals.empty()) return std::nullopt;
  BitPlane isGoal(size);
  for (const Cell goal : maze.goals) isGoal.set(goal, true);

  // The way back from each cell, in two bits.
  BitPlane lowBit(size);
  BitPlane highBit(size);
  BitPlane reached(size);
  std::optional<Cell> found;
  Path path{*maze.start, {}};
  flood(maze.grid, path.start, reached, progress, [&](Cell cell, Steps steps, Side wayBack) {
    lowBit.set(cell, (static_cast<unsigned>(wayBack) & 1U) != 0);
    highBit.set(cell, (static_cast<unsigned>(wayBack) & 2U) != 0);
    if (!isGoal.get(cell)) return true;
    found = cell;
    path.moves.resize(steps);
    return false;
  });
  if (!found) return std::nullopt;

  Cell cell = *found;
  for (auto move = path.moves.rbegin(); move != path.moves.rend(); ++move) {
    const auto wayBack = static_cast<Side>(int{lowBit.get(cell)} + 2 * int{highBit.get(cell)});
    *move = opposite(wayBack);
    cell = neighbour(cell, wayBack);
  }
  return path;
}

DistanceMap measureDistances(const Maze& maze, int maxSide, const Progress& progress) {
  const Size size = maze.grid.size();
  DistanceMap map;
  map.cellsPerBlock = (std::max(size.width, size.height) + maxSide - 1) / maxSide;
  const auto blockOf = [&](Cell cell) {
    return Cell{cell.column / map.cellsPerBlock, cell.row / map.cellsPerBlock};
  };
  const Cell last = blockOf({size.width - 1, size.height - 1});
  map.blocks = {last.column + 1, last.row + 1};
  map.steps.assign(map.blocks.count(), DistanceMap::kUnreached);
  if (!maze.start || !maze.grid.isOpen(*maze.start)) return map;

  BitPlane reached(size);
  flood(maze.grid, *maze.start, reached, progress, [&](Cell cell, Steps steps, Side /*wayBack*/) {
    Steps& least = map.steps[map.blocks.indexOf(blockOf(cell))];
    least = std::min(least, steps);
    map.farthest = steps;
    return true;
  });
  return map;
}

}  // namespace maze
