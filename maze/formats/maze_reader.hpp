#pragma once

#include <string_view>

#include "maze/core/maze.hpp"

namespace maze {

/// A 16384 x 16384 maze in posts and bars comes to just over 2 GiB.
inline constexpr std::size_t kMaxMazeBytes = std::size_t{3} << 30U;

/// Reads any maze format, going by content. Where start or goal are not marked, gaps in the border serve.
/// Throws `engine::FormatError`.
Maze readMaze(std::string_view bytes);

/// Throws `engine::FormatError` unless a grid can have this size.
Size checkedSize(std::size_t width, std::size_t height);

}  // namespace maze
