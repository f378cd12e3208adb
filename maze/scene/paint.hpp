#pragma once

#include "engine/core/image.hpp"
#include "maze/core/playback.hpp"
#include "maze/core/solver.hpp"

namespace maze {

/// Colours to lay over the floor. Pixels are opaque, or 0 where there is none.
struct Paint {
  engine::Image image;
  int cellsPerTexel = 1;
};

/// From violet at the start to yellow at the farthest cell. At most 2048 texels a side.
Paint heatMap(const Maze& maze, const Progress& progress = ignoreProgress);

/// Unvisited cells dark, the stack orange and finished cells blue.
Paint carvingPaint(const Playback& playback, Size size);

}  // namespace maze
