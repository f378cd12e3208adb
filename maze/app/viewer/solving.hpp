#pragma once

#include "maze/app/viewer/activity.hpp"
#include "maze/view/gpu_scene.hpp"

namespace maze {

/// Keeps the solution and the heat map of the maze on show, working them out on another thread and only
/// when they are wanted.
class Solving {
 public:
  struct Question {
    std::shared_ptr<const Maze> maze;
    bool path = false;
    bool heat = false;
    bool operator==(const Question&) const = default;
  };

  /// Returns true if the picture changed. Rethrows a failure.
  bool update(const Question& question);

  [[nodiscard]] bool busy() const { return job_.busy() || (lines_ && !lines_->complete()); }
  [[nodiscard]] std::optional<Activity> activity() const { return activityOf(job_, "Solving"); }

  /// Null while it is not wanted or not known, and where there is none.
  [[nodiscard]] const std::shared_ptr<const Path>& path() const { return path_; }
  [[nodiscard]] bool foundNoPath() const { return asked_.path && !job_.busy() && !path_; }
  void addTo(GpuScene& scene) const;

 private:
  struct Answer {
    std::shared_ptr<const Path> path;
    std::shared_ptr<const Grid> lines;
    std::optional<Paint> heat;
  };

  void ask(const Question& question);

  Question asked_;
  std::shared_ptr<const Path> path_;
  std::optional<GridTextures> lines_;
  std::optional<GpuPaint> heat_;
  engine::BackgroundJob<Answer> job_;
};

}  // namespace maze
