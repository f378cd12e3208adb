#pragma once

#include "engine/platform/file_watcher.hpp"
#include "maze/app/building.hpp"
#include "maze/app/viewer/activity.hpp"
#include "maze/app/viewer/notices.hpp"
#include "maze/core/census.hpp"
#include "maze/scene/kit_builder.hpp"
#include "maze/view/gpu_scene.hpp"

namespace maze {

/// The one owner of the settings. It builds the maze and kit that they call for on other threads, and
/// swaps each in when it is complete. If one fails, the old one stays and the settings go back to it.
class Stage {
 public:
  Stage(Settings settings, Notices& notices);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  void apply(const Settings& settings);
  /// Builds the maze again, for a mask that was edited.
  void regenerate() { startMaze(); }
  /// Stops the work in progress, and goes back to the settings of what is shown.
  void cancel();

  /// Takes in finished work, and reloads files that changed. Returns true if the picture changed.
  /// Throws if the very first maze or kit fails, since there is then nothing to go back to.
  bool update();

  [[nodiscard]] bool busy() const { return mazeJob_.busy() || kitJob_.busy() || arriving_.has_value(); }
  [[nodiscard]] std::optional<Activity> activity() const;

  /// Until it is, there is no maze or kit.
  [[nodiscard]] bool ready() const { return maze_ && kit_; }
  [[nodiscard]] const GpuMaze& maze() const { return maze_->gpu; }
  [[nodiscard]] const GpuKit& kit() const { return *kit_; }
  [[nodiscard]] const Census& census() const { return maze_->census; }
  /// Counts the mazes shown; moving the start or goal makes no new one.
  [[nodiscard]] std::size_t generation() const { return generation_; }

 private:
  struct Built {
    MazeSpec spec;
    BuiltMaze result;
    Census census;
  };
  struct Shown : Built {
    GpuMaze gpu;
  };
  struct BuiltKit : DrawableKit {
    KitSpec spec;
  };

  void startMaze();
  void startKit();
  bool updateMaze();
  bool updateKit();
  void placeEnds();
  void abandonMaze();
  void abandonKit();

  Settings settings_;
  Notices& notices_;
  std::optional<Shown> maze_;
  /// Built, and on its way to the GPU.
  std::optional<Shown> arriving_;
  double uploaded_ = 0;
  std::size_t generation_ = 0;
  std::optional<GpuKit> kit_;
  KitSpec kitSpec_;
  /// The notice about the last kit that failed, until one loads.
  std::string kitFault_;
  engine::FileWatcher watcher_;
  bool filesChanged_ = false;
  engine::Stopwatch sinceWatched_;
  KitBuilder kitBuilder_;
  engine::BackgroundJob<Built> mazeJob_;
  engine::BackgroundJob<BuiltKit> kitJob_;
};

}  // namespace maze
