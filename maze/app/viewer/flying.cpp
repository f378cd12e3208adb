#include "maze/app/viewer/flying.hpp"

#include <algorithm>

#include "maze/scene/viewpoints.hpp"

namespace maze {
namespace {

using engine::Button;
using engine::Key;

constexpr double kZoomPerNotch = 0.85;

/// Nothing is further out than this many cells, even from the largest maze.
constexpr double kFarthestCells = 40.0 * kMaxSide;

/// Speed follows height, so that a corridor and a continent take about as long to cross.
double paceAt(const engine::Pose& pose, const Kit& kit) {
  return 2 * kit.metrics.cellSize + 0.8 * std::abs(pose.position.y);
}

glm::dvec3 focusAlong(const engine::Ray& ray, const engine::Pose& pose, const Kit& kit) {
  const double farthest = 5 * paceAt(pose, kit);
  const auto onFloor = ray.atHeight(0);
  return onFloor && glm::distance(*onFloor, ray.origin) < farthest ? *onFloor
                                                                   : ray.origin + farthest * ray.direction;
}

void orbit(engine::Camera& camera, glm::dvec2 pixels, const Kit& kit) {
  engine::Pose& pose = camera.pose;
  const glm::dvec3 pivot = focusOf(camera, kit);
  const double distance = glm::distance(pivot, pose.position);
  const glm::dvec2 degrees = pixels * (200.0 / camera.viewport.y);
  pose.yaw += degrees.x;
  pose.pitch = std::clamp(pose.pitch - degrees.y, -90.0, std::max(pose.pitch, -13.0));
  pose.position = pivot - distance * pose.forward();
}

}  // namespace

glm::dvec3 wishedMotion(const engine::Input& input) {
  const auto held = [&](Key key, Key other) {
    return double{input.held.contains(key) || input.held.contains(other) ? 1.0 : 0.0};
  };
  const glm::dvec3 wish(held(Key::PlaceD, Key::Right) - held(Key::PlaceA, Key::Left),
                        held(Key::PlaceE, Key::PlaceE) - held(Key::PlaceQ, Key::PlaceQ),
                        held(Key::PlaceW, Key::Up) - held(Key::PlaceS, Key::Down));
  if (wish == glm::dvec3(0) || input.held.contains(Key::Control)) return {};
  return glm::normalize(wish) * (input.held.contains(Key::Shift) ? 3.0 : 1.0);
}

void lookAround(engine::Camera& camera, glm::dvec2 pixels) {
  const glm::dvec2 degrees = pixels * (1.8 * camera.fov / camera.viewport.y);
  camera.pose.yaw = std::remainder(camera.pose.yaw + degrees.x, 360.0);
  camera.pose.pitch = std::clamp(camera.pose.pitch - degrees.y, -90.0, 90.0);
}

glm::dvec3 focusOf(const engine::Camera& camera, const Kit& kit) {
  return focusAlong({camera.pose.position, camera.pose.forward()}, camera.pose, kit);
}

void fly(engine::Camera& camera, double& speed, const engine::Input& input, double seconds, const Kit& kit) {
  engine::Pose& pose = camera.pose;
  const glm::dvec3 before = pose.position;
  if (input.dragging.contains(Button::Right)) {
    lookAround(camera, input.motion);
    speed = std::clamp(speed / std::pow(kZoomPerNotch, input.wheel), 0.02, 200.0);
  } else if (input.dragging.contains(Button::Middle)) {
    const double metresPerPixel = glm::distance(focusOf(camera, kit), pose.position) / camera.focalLength();
    pose.position += (input.motion.y * pose.up() - input.motion.x * pose.right()) * metresPerPixel;
  } else if (input.motion != glm::dvec2(0)) {
    orbit(camera, input.motion, kit);
  } else if (input.wheel != 0) {
    const glm::dvec3 target = focusAlong(camera.rayThrough(input.cursor), pose, kit);
    pose.position = glm::mix(target, pose.position, std::pow(kZoomPerNotch, input.wheel));
  }

  // The pace changes on the way up or down; integrating it exactly gives one path at any frame rate.
  const glm::dvec3 wish = wishedMotion(input) * speed;
  const glm::dvec3 direction = wish.x * pose.right() + glm::dvec3(0, wish.y, 0) + wish.z * pose.forward();
  const double growth = std::min(0.8 * direction.y * seconds, 10.0);
  pose.position +=
      direction * (paceAt(pose, kit) * seconds * (std::abs(growth) < 1e-9 ? 1 : std::expm1(growth) / growth));

  if (pose.position == before) return;
  const double farthest = kFarthestCells * kit.metrics.cellSize;
  pose.position =
      glm::clamp(pose.position, {-farthest, 0.1 * kit.metrics.cellSize, -farthest}, glm::dvec3(farthest));
}

void steerTopView(engine::Camera& camera, const engine::Input& input, double seconds, const Kit& kit) {
  const double distance = camera.orthographicDistance.value_or(1);
  const glm::dvec3 wish = wishedMotion(input);
  const glm::dvec2 pan = glm::dvec2(wish.x, -wish.z) * (seconds * distance * 0.8) -
                         input.motion * (distance / camera.focalLength());
  const double zoomed =
      std::clamp(distance * std::pow(kZoomPerNotch, input.wheel) * std::exp(wish.y * seconds),
                 kit.metrics.cellSize, std::max(distance, kFarthestCells * kit.metrics.cellSize));
  // What is under the cursor stays there.
  const glm::dvec3 anchor = input.wheel != 0 ? camera.rayThrough(input.cursor).origin : camera.pose.position;
  camera = topCamera(
      camera, kit,
      anchor + (camera.pose.position - anchor) * (zoomed / distance) + glm::dvec3(pan.x, 0, pan.y), zoomed);
}

}  // namespace maze
