#include "maze/app/commands/offscreen.hpp"

#include "maze/app/building.hpp"
#include "maze/app/commands/terminal.hpp"

namespace maze {

Offscreen::Offscreen(const Settings& settings)
    : settings_(settings),
      kit_(drawableKitFor(settings.kitToDraw())),
      maze_(timedMaze(), settings.maze.recipe.seed) {
  const Maze& maze = *maze_.maze;
  maze_.textures.upload();
  if (settings.heatMap) paint_.emplace(heatMap(maze, TerminalProgress("Measuring distances").reporter()));
  if (!settings.solution) return;
  if (const std::optional<Path> path = solve(maze, TerminalProgress("Solving").reporter())) {
    path_.emplace(std::make_shared<Grid>(path->asLines(maze.grid.size()))).upload();
  } else {
    warn(whyNoPath(maze));
  }
}

std::shared_ptr<const Maze> Offscreen::timedMaze() {
  const engine::Stopwatch watch;
  std::shared_ptr<const Maze> maze = mazeFor(settings_);
  generationTime_ = watch.elapsed();
  return maze;
}

FrameRequest Offscreen::request(Quality unset) const {
  return {cameraFor(settings_.camera, *maze_.maze, *kit_.kit), settings_.look(unset),
          settings_.bruteForce ? Techniques::bruteForce() : Techniques{}};
}

}  // namespace maze
