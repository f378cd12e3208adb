#pragma once

#include <ostream>

#include "engine/core/placement.hpp"
#include "maze/core/grid.hpp"
#include "maze/core/progress.hpp"

namespace maze {

/// A DataTable with the tutorial's cell struct in each row.
void writeUnrealCells(std::ostream& out, const Grid& grid, const Progress& progress);

/// A DataTable with an instance in each row: centimetres, X along columns, Y along rows and Z up.
void writeUnrealTransforms(std::ostream& out, const engine::PlacedMeshes& scene);

}  // namespace maze
