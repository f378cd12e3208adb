#include "maze/scene/viewpoints.hpp"

#include <algorithm>
#include <cmath>

#include "maze/core/carver.hpp"
#include "maze/scene/collision.hpp"

namespace maze {
namespace {

constexpr double kFill = 0.97;

double yawOf(Side side) { return 90.0 * static_cast<int>(side); }

unsigned exitsOf(const Grid& grid, Cell cell) {
  return ~grid.flags(cell) & sidesWhere(grid.size(), cell, [](Cell) { return true; });
}

}  // namespace

engine::Camera topCamera(engine::Camera lens, const Kit& kit, glm::dvec3 centre, double distance) {
  lens.pose = {{centre.x, kit.profile.top + distance, centre.z}, 0, -90};
  lens.orthographicDistance = distance;
  return lens;
}

engine::Camera Viewpoints::at(glm::dvec3 position, double yaw, double pitch) const {
  return {.pose = {position, yaw, pitch}, .viewport = lens_.viewport, .fov = lens_.fov};
}

Viewpoints::Overhang Viewpoints::overhang(const engine::Pose& pose, glm::dvec2 leftAndBottom,
                                          glm::dvec2 rightAndTop) const {
  const glm::dvec3 half = centre();
  const double margin = 2 * kit_.profile.reach;
  Overhang most;
  for (int index = 0; index < 8; ++index) {
    const glm::dvec3 corner((index & 1) != 0 ? half.x + margin : -half.x - margin,
                            (index & 2) != 0 ? kit_.profile.top : 0,
                            (index & 4) != 0 ? half.z + margin : -half.z - margin);
    const glm::dvec2 aside(glm::dot(corner, pose.right()), glm::dot(corner, pose.up()));
    const double ahead = glm::dot(corner, pose.forward());
    most.leftAndBottom = glm::max(most.leftAndBottom, -aside - leftAndBottom * ahead);
    most.rightAndTop = glm::max(most.rightAndTop, aside - rightAndTop * ahead);
  }
  return most;
}

engine::Camera Viewpoints::overview(double yaw) const {
  engine::Camera camera = at({}, yaw, -45);
  const glm::dvec2 tangents = kFill * camera.halfExtent();
  const Overhang out = overhang(camera.pose, tangents, tangents);
  const glm::dvec2 back = glm::max(out.leftAndBottom, out.rightAndTop) / tangents;
  camera.pose.position = centre() - std::max(back.x, back.y) * camera.pose.forward();
  return camera;
}

engine::Camera Viewpoints::framed(double yaw, double coveredOnLeft) const {
  engine::Camera camera = at({}, yaw, -52);
  engine::Pose& pose = camera.pose;
  const glm::dvec2 high = 0.92 * camera.halfExtent();
  const glm::dvec2 low = high * glm::dvec2(1 - 2 * coveredOnLeft, 1);
  const Overhang out = overhang(pose, low, high);
  const glm::dvec2 needed = (out.leftAndBottom + out.rightAndTop) / (low + high);
  const double back = std::max(needed.x, needed.y);
  const glm::dvec2 shift = (out.rightAndTop - out.leftAndBottom - back * (high - low)) / 2.0;
  pose.position = centre() + shift.x * pose.right() + shift.y * pose.up() - back * pose.forward();
  return camera;
}

engine::Camera Viewpoints::first(View view) const {
  // From here, the default sun lights one side of each corner and leaves the other in shade.
  constexpr double kYaw = 55;
  return view == View::Overview ? framed(kYaw, 0) : spread(view).front();
}

engine::Camera Viewpoints::top(double coveredOnLeft) const {
  const glm::dvec2 half = (glm::dvec2(centre().x, centre().z) + 2.0 * kit_.profile.reach) / kFill;
  const glm::dvec2 needed = half / (lens_.halfExtent() * glm::dvec2(1 - coveredOnLeft, 1));
  const double distance = std::max(needed.x, needed.y);
  const double hidden = half.x - distance * lens_.halfExtent().x * (1 - 2 * coveredOnLeft);
  return topCamera(lens_, kit_, centre() - glm::dvec3(std::max(hidden, 0.0), 0, 0), distance);
}

engine::Camera Viewpoints::inCorridor(Cell cell, int choice) const {
  const glm::dvec3 position =
      Collider(maze_.grid, kit_).freed(kit_.metrics.centreOf(cell) + glm::dvec3(0, eyeHeight(), 0));
  const unsigned exits = exitsOf(maze_.grid, kit_.metrics.cellAt(position));
  return at(position, exits == 0 ? 0 : yawOf(nthSide(exits, choice % std::popcount(exits))), 0);
}

engine::Camera Viewpoints::entrance() const {
  const Grid& grid = maze_.grid;
  const Cell start = maze_.start.value_or(Cell{});
  for (const Side side : kSides) {
    if (grid.isSolid(start) || grid.hasWall(start, side) || grid.size().contains(neighbour(start, side)))
      continue;
    return at(kit_.metrics.centreOf(neighbour(start, side)) + glm::dvec3(0, eyeHeight(), 0),
              yawOf(opposite(side)), 0);
  }
  return inCorridor(start, 0);
}

std::vector<engine::Camera> Viewpoints::flight() const {
  constexpr int kFrames = 120;
  const Size size = maze_.grid.size();
  const engine::Pose from = inCorridor({size.width / 2, size.height / 2}, 0).pose;
  const engine::Pose to = overview(from.yaw + 40).pose;
  std::vector<engine::Camera> cameras;
  for (int frame = 0; frame < kFrames; ++frame) {
    // The height grows by the same factor in each frame.
    const double time = frame / (kFrames - 1.0);
    const double height = from.position.y * std::pow(to.position.y / from.position.y, time);
    const engine::Pose turned = engine::mix(from, to, time);
    cameras.push_back(at(
        glm::mix(from.position, to.position, (height - from.position.y) / (to.position.y - from.position.y)),
        turned.yaw, turned.pitch));
  }
  return cameras;
}

std::vector<engine::Camera> Viewpoints::spread(View view) const {
  if (view == View::Top) return {top()};
  if (view == View::Entrance) return {entrance()};
  if (view == View::Flight) return flight();
  constexpr int kPoses = 24;
  const Size size = maze_.grid.size();
  std::vector<engine::Camera> cameras;
  for (int index = 0; index < kPoses; ++index) {
    // Low-discrepancy sequences, so that any first few are well spread too.
    const glm::dvec2 place =
        glm::fract(0.5 + static_cast<double>(index) * glm::dvec2(0.7548776662, 0.5698402910));
    const Cell cell{static_cast<int>(place.x * size.width), static_cast<int>(place.y * size.height)};
    const double yaw = std::fmod(40 + index * 137.508, 360);
    if (view == View::Overview) cameras.push_back(overview(yaw));
    if (view == View::Skim)
      cameras.push_back(
          at(kit_.metrics.centreOf(cell) +
                 glm::dvec3(0, std::max(4 * kit_.metrics.cellSize, 2.0 * kit_.profile.height), 0),
             yaw, -20));
    if (view == View::Corridor) cameras.emplace_back(inCorridor(cell, index)).pose.yaw += yaw / 18 - 10;
  }
  return cameras;
}

}  // namespace maze
