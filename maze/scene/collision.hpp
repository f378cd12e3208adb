#pragma once

#include "maze/scene/kit.hpp"

namespace maze {

/// Moves a round walker among the fitted walls and posts. Heights are left alone.
class Collider {
 public:
  /// `grid` and `kit` must outlive the collider.
  Collider(const Grid& grid, const Kit& kit);

  /// Where a walker at a free position ends up, sliding along walls and never passing one.
  [[nodiscard]] glm::dvec3 slide(glm::dvec3 from, glm::dvec3 motion) const;
  /// `position` if that is free, else a free one near it.
  [[nodiscard]] glm::dvec3 freed(glm::dvec3 position) const;

 private:
  [[nodiscard]] glm::dvec2 pushedOut(glm::dvec2 position) const;

  const Grid& grid_;
  const Metrics& metrics_;
  // In cells.
  double halfWall_;
  double halfPost_;
  double radius_;
};

}  // namespace maze
