#pragma once

#include <deque>

#include "engine/platform/input.hpp"
#include "maze/app/settings.hpp"
#include "maze/scene/tour.hpp"

namespace maze {

enum class Mode : std::uint8_t { Fly, Walk, Top, Tour };

/// Owns the camera: steers it in each mode, and glides it from one to the next. Needs no OpenGL.
class Navigator {
 public:
  Navigator(std::shared_ptr<const Maze> maze, std::shared_ptr<const Kit> kit, const CameraSpec& spec,
            double coveredOnLeft = 0);

  /// Follows a change of maze or kit. `newMaze` is false if only the ends moved.
  void setWorld(std::shared_ptr<const Maze> maze, std::shared_ptr<const Kit> kit, bool newMaze);
  /// Framing leaves the share `coveredOnLeft` of the width free.
  void setLens(glm::ivec2 viewport, double fov, double coveredOnLeft = 0);
  /// For `Mode::Tour`, which waits until it has one.
  void setPath(const std::shared_ptr<const Path>& path);
  void setMode(Mode mode);
  /// Shows the whole maze.
  void frame();

  /// Returns the seconds that the walk took, at the moment when it reaches a goal.
  std::optional<double> update(const engine::Input& input, double seconds);

  [[nodiscard]] Mode mode() const { return mode_; }
  /// Where it is on the way.
  [[nodiscard]] engine::Camera camera() const;
  /// The camera moves without input.
  [[nodiscard]] bool moving() const { return glideLeft_ > 0 || (tour_ && !tour_->finished()); }
  /// The last cells that were passed below the wall tops, oldest first.
  [[nodiscard]] const std::deque<Cell>& trail() const { return trail_; }

 private:
  [[nodiscard]] Viewpoints viewpoints() const { return {*maze_, *kit_, target_}; }
  void glideTo(const engine::Camera& camera);
  std::optional<double> walk(const engine::Input& input, double seconds);
  [[nodiscard]] engine::Camera touring() const;
  void extendTrail();

  std::shared_ptr<const Maze> maze_;
  std::shared_ptr<const Kit> kit_;
  Mode mode_ = Mode::Fly;
  engine::Camera target_;
  double coveredOnLeft_;
  engine::Pose glideFrom_;
  double glideLeft_ = 0;
  double flySpeed_ = 1;
  /// The top view shows the whole maze, and goes on doing so as the window changes.
  bool topIsFitted_ = false;
  /// From the first step until the goal.
  std::optional<double> walkSeconds_;
  bool arrived_ = false;
  std::shared_ptr<const Path> path_;
  std::optional<Tour> tour_;
  std::deque<Cell> trail_;
};

}  // namespace maze
