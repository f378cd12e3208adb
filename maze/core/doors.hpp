#pragma once

#include "maze/core/carver.hpp"

namespace maze {

/// A cell at the maze's edge, and the outer side by which it was opened, if it was.
struct Door {
  Cell cell;
  std::optional<Side> side;
};

struct DoorPair {
  Door entrance;
  Door exit;
};

/// Chooses the two ends by the recipe's rule, among the cells that connect to `within`, and opens those
/// that lie on the grid's border. On a mask's outline, an end is only marked.
DoorPair openDoors(Carver& carver, Cell within);

/// Gives an imported maze that lacks a start or a goal the gaps in its border, if they leave no doubt.
void findEndsAtGaps(Maze& maze);

}  // namespace maze
