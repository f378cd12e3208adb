#pragma once

#include <string_view>

#include "maze/core/maze.hpp"

namespace maze {

/// A black-and-white picture, at one pixel a tile or evenly enlarged. Dark is solid, and transparent is
/// open. Throws `engine::FormatError`.
Maze readMazeImage(std::string_view bytes);

/// The cells to leave out of a maze, from a picture stretched to its size: the transparent ones if there
/// are any, and otherwise the dark ones. Throws `engine::FormatError`.
BitPlane readMask(std::string_view bytes, Size size, bool inverted);

}  // namespace maze
