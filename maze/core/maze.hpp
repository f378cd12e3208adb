#pragma once

#include <optional>
#include <vector>

#include "maze/core/grid.hpp"

namespace maze {

/// Thin walls between cells, or whole tiles that are solid or open.
enum class Layout : std::uint8_t { Walls, Tiles };

struct Maze {
  Grid grid{};
  Layout layout = Layout::Walls;
  std::optional<Cell> start{};
  /// Reaching any of them solves the maze.
  std::vector<Cell> goals{};
  bool operator==(const Maze&) const = default;
};

}  // namespace maze
