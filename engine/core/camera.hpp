#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>

#include "engine/core/bounds.hpp"

namespace engine {

/// Metres and degrees. Yaw 0 looks along -Z and 90 along +X; positive pitch looks up.
struct Pose {
  glm::dvec3 position{};
  double yaw = 0;
  double pitch = 0;
  bool operator==(const Pose&) const = default;

  [[nodiscard]] glm::dvec3 forward() const;
  [[nodiscard]] glm::dvec3 right() const;
  [[nodiscard]] glm::dvec3 up() const { return glm::cross(right(), forward()); }
  /// Turns to look along `direction`.
  void face(glm::dvec3 direction);
};

/// Goes the shorter way round.
Pose mix(const Pose& from, const Pose& to, double share);

/// The points p with `dot(normal, p) + offset >= 0`.
struct HalfSpace {
  glm::dvec3 normal{};
  double offset = 0;
  [[nodiscard]] double margin(glm::dvec3 point) const { return glm::dot(normal, point) + offset; }
};

struct Ray {
  glm::dvec3 origin{};
  glm::dvec3 direction{};
  /// Where it meets the horizontal plane at `height`, if that lies ahead.
  [[nodiscard]] std::optional<glm::dvec3> atHeight(double height) const;
};

/// Everything is drawn relative to the camera's position, so that floats stay exact far from the origin.
struct Camera {
  Pose pose;
  glm::ivec2 viewport{1280, 720};
  /// The vertical angle, in degrees.
  double fov = 60;
  /// If set, the view is orthographic, with the scale that perspective would have at this distance.
  std::optional<double> orthographicDistance;
  double nearPlane = 0.05;
  bool operator==(const Camera&) const = default;

  /// The tangents of half the horizontal and vertical angles.
  [[nodiscard]] glm::dvec2 halfExtent() const;
  /// The pixels that one metre covers, one metre away.
  [[nodiscard]] double focalLength() const { return 0.5 * viewport.y / halfExtent().y; }
  /// The distance that sets the size on screen of something at `relative`.
  [[nodiscard]] float apparentDistance(glm::vec3 relative) const {
    return orthographicDistance ? static_cast<float>(*orthographicDistance) : glm::length(relative);
  }

  /// From camera-relative metres to clip space. A perspective view has no far plane.
  [[nodiscard]] glm::dmat4 viewProjection() const;
  /// The four sides of the view, relative to the camera.
  [[nodiscard]] std::array<HalfSpace, 4> sides() const;
  /// In the world, through a point given in pixels from the top left.
  [[nodiscard]] Ray rayThrough(glm::dvec2 pixel) const;
};

/// Tests camera-relative boxes against the sides of a view.
class Frustum {
 public:
  explicit Frustum(const Camera& camera);

  [[nodiscard]] bool mayShow(const Bounds& box) const {
    const glm::vec3 centre = box.centre();
    const glm::vec3 half = box.high - centre;
    const glm::vec4 margins = normals_ * centre + magnitudes_ * half + offsets_;
    return glm::all(glm::greaterThanEqual(margins, glm::vec4(0)));
  }

 private:
  glm::mat3x4 normals_{};  // a plane a row
  glm::mat3x4 magnitudes_{};
  glm::vec4 offsets_{};
};

}  // namespace engine
