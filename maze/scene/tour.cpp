#include "maze/scene/tour.hpp"

#include <algorithm>

namespace maze {

void Tour::advance(double cells) {
  travelled_ = std::min(travelled_ + cells, static_cast<double>(path_->moves.size()));
  while (index_ < static_cast<std::ptrdiff_t>(travelled_))
    cell_ = neighbour(cell_, path_->moves[static_cast<std::size_t>(index_++)]);
}

glm::dvec2 Tour::centre(std::ptrdiff_t index) const {
  const std::vector<Side>& moves = path_->moves;
  const auto move = [&](std::ptrdiff_t at) {
    return moves.empty()
               ? Side::North
               : moves[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(at, 0, std::ssize(moves) - 1))];
  };
  Cell cell = cell_;
  for (std::ptrdiff_t at = index_; at < index; ++at) cell = neighbour(cell, move(at));
  for (std::ptrdiff_t at = index_; at > index; --at) cell = neighbour(cell, opposite(move(at - 1)));
  return {cell.column + 0.5, cell.row + 0.5};
}

glm::dvec2 Tour::pointAt(double travelled) const {
  // A quadratic B-spline, which crosses each cell's edge at its middle and square on.
  const double nearest = std::round(travelled);
  const auto index = static_cast<std::ptrdiff_t>(nearest);
  const double share = travelled - nearest + 0.5;
  const glm::dvec2 here = centre(index);
  return glm::mix(glm::mix((centre(index - 1) + here) / 2.0, here, share),
                  glm::mix(here, (here + centre(index + 1)) / 2.0, share), share);
}

engine::Pose Tour::pose(const Metrics& metrics) const {
  engine::Pose pose{metrics.toWorld(pointAt(travelled_))};
  pose.face(metrics.toWorld(pointAt(travelled_ + 1.1)) - metrics.toWorld(pointAt(travelled_ - 0.3)));
  return pose;
}

}  // namespace maze
