#pragma once

#include "maze/app/settings.hpp"
#include "maze/view/gpu_scene.hpp"

namespace maze {

/// Plays the carving of a maze in time, and keeps it ready to draw.
class CarvingShow {
 public:
  /// Throws `std::runtime_error` if the maze is too large to watch.
  explicit CarvingShow(const MazeSpec& spec);

  [[nodiscard]] const MazeSpec& spec() const { return spec_; }
  [[nodiscard]] const Playback& playback() const { return playback_; }

  void advance(double seconds);
  void seek(std::size_t position);
  /// At the end, starts again.
  void togglePlaying();

  [[nodiscard]] GpuScene scene(const GpuKit& kit) const {
    return {*maze_, kit, nullptr, paint_ ? &*paint_ : nullptr, playback_.controller()};
  }

  bool playing = true;
  double stepsPerSecond = 30;

 private:
  MazeSpec spec_;
  Playback playback_;
  double stepsOwed_ = 0;
  std::optional<GpuMaze> maze_;
  std::optional<GpuPaint> paint_;
};

}  // namespace maze
