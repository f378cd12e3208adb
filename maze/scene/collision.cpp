#include "maze/scene/collision.hpp"

#include <algorithm>
#include <cmath>

namespace maze {
namespace {

/// Even the thickest pieces leave a way through.
constexpr double kWidestHalf = 0.42;

double halfDepthOf(const Piece& piece) {
  return std::max(-piece.shape->bounds().low.z, piece.shape->bounds().high.z);
}

}  // namespace

Collider::Collider(const Grid& grid, const Kit& kit)
    : grid_(grid),
      metrics_(kit.metrics),
      halfWall_(std::min(kWidestHalf, halfDepthOf(*std::ranges::max_element(kit.walls(), {}, halfDepthOf)) /
                                          metrics_.cellSize)),
      halfPost_(std::min(kWidestHalf, kit.profile.reach / metrics_.cellSize)),
      radius_(std::min(0.13, 0.8 * (0.5 - halfPost_))) {}

glm::dvec2 Collider::pushedOut(glm::dvec2 position) const {
  const auto avoid = [&](glm::dvec2 centre, glm::dvec2 half) {
    const glm::dvec2 offset = position - centre;
    const glm::dvec2 outside = offset - glm::clamp(offset, -half, half);
    const double distance = glm::length(outside);
    if (distance > 0 && distance < radius_) position += outside * (radius_ / distance - 1);
  };
  const glm::dvec2 corner = glm::round(position);
  const Cell post{static_cast<int>(corner.x), static_cast<int>(corner.y)};
  if (grid_.hasWall({post, Axis::X})) avoid(corner + glm::dvec2(0.5, 0), {0.5, halfWall_});
  if (grid_.hasWall({post, Axis::Z})) avoid(corner + glm::dvec2(0, 0.5), {halfWall_, 0.5});
  if (grid_.hasWall({neighbour(post, Side::West), Axis::X}))
    avoid(corner - glm::dvec2(0.5, 0), {0.5, halfWall_});
  if (grid_.hasWall({neighbour(post, Side::North), Axis::Z}))
    avoid(corner - glm::dvec2(0, 0.5), {halfWall_, 0.5});
  if (grid_.hasPost(post)) avoid(corner, glm::dvec2(halfPost_));
  return position;
}

glm::dvec3 Collider::slide(glm::dvec3 from, glm::dvec3 motion) const {
  glm::dvec2 position = metrics_.toCells(from);
  const glm::dvec2 whole = metrics_.toCells(motion);
  // A step is too short to take the walker's centre into a wall, let alone through.
  const auto steps = static_cast<int>(std::ceil(glm::length(whole) / (0.3 * radius_)));
  for (int step = 0; step < steps; ++step)
    position = pushedOut(position + whole / static_cast<double>(steps));
  return metrics_.toWorld(position) + glm::dvec3(0, from.y, 0);
}

glm::dvec3 Collider::freed(glm::dvec3 position) const {
  const Cell within = metrics_.cellAt(position);
  Cell cell = within;
  for (int distance = 1; grid_.isSolid(cell); ++distance) {  // ends outside the grid at the latest
    for (const Cell step : {Cell{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      const Cell other{within.column + distance * step.column, within.row + distance * step.row};
      if (grid_.isOpen(other) || (!grid_.isSolid(other) && !grid_.isOpen(cell))) cell = other;
    }
  }
  const glm::dvec3 centre = metrics_.centreOf(cell) + glm::dvec3(0, position.y, 0);
  return cell == within ? slide(centre, position - centre) : centre;
}

}  // namespace maze
