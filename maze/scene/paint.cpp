#include "maze/scene/paint.hpp"

#include <algorithm>

namespace maze {

Paint heatMap(const Maze& maze, const Progress& progress) {
  // Steadily brighter, so that it reads without colour vision too.
  constexpr std::array<glm::vec3, 5> kRamp{
      {{60, 20, 130}, {30, 110, 200}, {20, 180, 160}, {130, 220, 70}, {255, 235, 50}}};
  const DistanceMap map = measureDistances(maze, 2048, progress);
  Paint paint{engine::Image({map.blocks.width, map.blocks.height}), map.cellsPerBlock};
  std::ranges::transform(map.steps, paint.image.values.begin(), [&](Steps steps) {
    if (steps == DistanceMap::kUnreached) return engine::Pixel(0);
    const double place = steps / (map.farthest + 1.0) * (kRamp.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    return engine::Pixel(glm::mix(kRamp[stop], kRamp[stop + 1], glm::fract(place)), 255);
  });
  return paint;
}

Paint carvingPaint(const Playback& playback, Size size) {
  constexpr std::array<engine::Pixel, 3> kByState{
      {{18, 20, 30, 255}, {255, 140, 20, 255}, {70, 150, 230, 255}}};
  Paint paint{engine::Image({size.width, size.height})};
  forEachCell(size, [&](Cell cell) {
    paint.image[{cell.column, cell.row}] = kByState[static_cast<std::size_t>(playback.stateOf(cell))];
  });
  return paint;
}

}  // namespace maze
