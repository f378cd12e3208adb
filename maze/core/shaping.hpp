#pragma once

#include "maze/core/carver.hpp"

namespace maze {

/// The parts of a mask that do not touch each other.
struct Islands {
  std::size_t count = 1;
  /// Some cell of the largest.
  Cell largest;
};

/// Makes the cells in `solid` solid, and opens walls until each island is a perfect maze again.
/// Cutting afterwards lets every algorithm take a mask, even those that work by rows.
Islands applyMask(Carver& carver, BitPlane solid);

/// Clears the recipe's rooms. They may overlap.
void clearRooms(Carver& carver);

/// Opens the recipe's share of the dead ends.
void braid(Carver& carver);

}  // namespace maze
