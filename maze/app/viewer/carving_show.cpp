#include "maze/app/viewer/carving_show.hpp"

#include "maze/app/building.hpp"

namespace maze {

CarvingShow::CarvingShow(const MazeSpec& spec) : spec_(spec), playback_(spec.recipe, loadMask(spec)) {
  constexpr double kUsualSeconds = 40;
  stepsPerSecond = std::max(5.0, std::round(static_cast<double>(playback_.length()) / kUsualSeconds));
  seek(0);
}

void CarvingShow::advance(double seconds) {
  if (!playing) return;
  stepsOwed_ += seconds * stepsPerSecond;
  const double steps = std::floor(stepsOwed_);
  stepsOwed_ -= steps;
  if (steps > 0) seek(playback_.position() + static_cast<std::size_t>(steps));
}

void CarvingShow::seek(std::size_t position) {
  playback_.seek(position);
  maze_.emplace(std::make_shared<Maze>(playback_.maze()), spec_.recipe.seed).textures.upload();
  paint_.reset();
  if (playback_.finished()) {
    playing = false;
  } else {
    paint_.emplace(carvingPaint(playback_, maze_->maze->grid.size()));
  }
}

void CarvingShow::togglePlaying() {
  playing = !playing;
  if (playing && playback_.finished()) seek(0);
}

}  // namespace maze
