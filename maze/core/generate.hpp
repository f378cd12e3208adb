#pragma once

#include "maze/core/carver.hpp"

namespace maze {

struct Generated {
  Maze maze;
  /// More than one if the mask falls apart. The ends are then on the largest.
  std::size_t islands = 1;
};

/// Carves, shapes and lays out a maze. `mask` is empty, or holds the solid cells at the recipe's size.
/// Throws `std::runtime_error` if the recipe is too large for its layout or the mask leaves no cell.
Generated generate(const Recipe& recipe, const BitPlane& mask = {}, const Progress& progress = ignoreProgress,
                   CarveLog* log = nullptr);

/// The grid that the recipe's algorithm starts from.
Grid startingGrid(const Recipe& recipe);

}  // namespace maze
