#pragma once

#include <string>
#include <vector>

#include "maze/app/settings.hpp"
#include "maze/core/maze.hpp"
#include "maze/core/random.hpp"

namespace support {

/// The rows of hex digits, with blanks between them.
std::string hexOf(const maze::Grid& grid);

/// Any algorithm, doors, layout and shaping, up to `mostSide` cells a side.
maze::Recipe randomRecipe(maze::Random& random, int mostSide);

double between(maze::Random& random, double least, double most);

/// What these command-line options ask for.
maze::Settings settingsOf(const std::vector<std::string>& options);

}  // namespace support
