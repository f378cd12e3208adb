#pragma once

#include <memory>

#include "engine/core/camera.hpp"
#include "maze/core/solver.hpp"
#include "maze/scene/metrics.hpp"

namespace maze {

/// Moves along a path on a smooth curve that stays within its cells.
class Tour {
 public:
  explicit Tour(std::shared_ptr<const Path> path) : path_(std::move(path)), cell_(path_->start) {}

  void advance(double cells);
  [[nodiscard]] bool finished() const { return travelled_ >= static_cast<double>(path_->moves.size()); }
  /// On the floor, looking a little way along the path.
  [[nodiscard]] engine::Pose pose(const Metrics& metrics) const;

 private:
  /// The centre of the cell `index` moves along; past its ends, the path goes straight on.
  [[nodiscard]] glm::dvec2 centre(std::ptrdiff_t index) const;
  [[nodiscard]] glm::dvec2 pointAt(double travelled) const;

  std::shared_ptr<const Path> path_;
  double travelled_ = 0;
  /// The cell after `index_` moves.
  std::ptrdiff_t index_ = 0;
  Cell cell_;
};

}  // namespace maze
