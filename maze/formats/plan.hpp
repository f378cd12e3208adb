#pragma once

#include <ostream>

#include "maze/core/solver.hpp"

namespace maze {

// Plans to print: black on white, with a green start, red goals and, if `solution` is not null, a blue path.

void writeSvgPlan(std::ostream& out, const Maze& maze, const Path* solution, const Progress& progress);

/// About 2400 pixels along its longer side, and never less than 2 a cell.
void writePngPlan(std::ostream& out, const Maze& maze, const Path* solution, const Progress& progress);

}  // namespace maze
