#include "engine/core/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace engine {

glm::dvec3 Pose::forward() const {
  const double turn = glm::radians(yaw);
  const double tilt = glm::radians(pitch);
  return {std::sin(turn) * std::cos(tilt), std::sin(tilt), -std::cos(turn) * std::cos(tilt)};
}

glm::dvec3 Pose::right() const { return {std::cos(glm::radians(yaw)), 0, std::sin(glm::radians(yaw))}; }

void Pose::face(glm::dvec3 direction) {
  yaw = glm::degrees(std::atan2(direction.x, -direction.z));
  pitch = glm::degrees(std::atan2(direction.y, std::hypot(direction.x, direction.z)));
}

Pose mix(const Pose& from, const Pose& to, double share) {
  return {glm::mix(from.position, to.position, share),
          from.yaw + share * std::remainder(to.yaw - from.yaw, 360.0), glm::mix(from.pitch, to.pitch, share)};
}

std::optional<glm::dvec3> Ray::atHeight(double height) const {
  const double distance = (height - origin.y) / direction.y;
  if (!std::isfinite(distance) || distance < 0) return std::nullopt;
  return origin + distance * direction;
}

glm::dvec2 Camera::halfExtent() const {
  return std::tan(glm::radians(fov / 2)) * glm::dvec2(viewport) / static_cast<double>(viewport.y);
}

glm::dmat4 Camera::viewProjection() const {
  const glm::dmat4 view = glm::lookAt(glm::dvec3(0), pose.forward(), pose.up());
  const glm::dvec2 half = halfExtent();
  if (!orthographicDistance)
    return glm::infinitePerspective(glm::radians(fov), half.x / half.y, nearPlane) * view;
  const glm::dvec2 reach = half * *orthographicDistance;
  return glm::ortho(-reach.x, reach.x, -reach.y, reach.y, nearPlane, 2 * std::abs(pose.position.y) + 1) *
         view;
}

std::array<HalfSpace, 4> Camera::sides() const {
  const auto side = [this](glm::dvec3 inwards, double half) {
    return orthographicDistance ? HalfSpace{inwards, half * *orthographicDistance}
                                : HalfSpace{inwards + half * pose.forward(), 0};
  };
  const glm::dvec2 half = halfExtent();
  return {side(pose.right(), half.x), side(-pose.right(), half.x), side(pose.up(), half.y),
          side(-pose.up(), half.y)};
}

Ray Camera::rayThrough(glm::dvec2 pixel) const {
  const glm::dvec2 offset = (2.0 * pixel / glm::dvec2(viewport) - 1.0) * halfExtent();
  const glm::dvec3 across = offset.x * pose.right() - offset.y * pose.up();
  if (orthographicDistance) return {pose.position + across * *orthographicDistance, pose.forward()};
  return {pose.position, glm::normalize(pose.forward() + across)};
}

Frustum::Frustum(const Camera& camera) {
  int row = 0;
  for (const HalfSpace& side : camera.sides()) {
    for (int axis = 0; axis < 3; ++axis) {
      normals_[axis][row] = static_cast<float>(side.normal[axis]);
      magnitudes_[axis][row] = std::abs(normals_[axis][row]);
    }
    offsets_[row++] = static_cast<float>(side.offset);
  }
}

}  // namespace engine
