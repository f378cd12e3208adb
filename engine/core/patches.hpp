#pragma once

#include <span>
#include <vector>

#include "engine/core/camera.hpp"

namespace engine {

/// Collects flat camera-relative polygons as triangles. They are cut to the view in double precision, so
/// that a polygon many kilometres wide still interpolates exactly beside the camera.
class Patches {
 public:
  using Quad = std::array<glm::dvec3, 4>;

  explicit Patches(const Camera& camera);

  /// Adds the part of a convex quad that lies in the view and within all of `limits`.
  void add(const Quad& quad, std::span<const HalfSpace> limits = {});

  [[nodiscard]] const std::vector<glm::vec3>& corners() const { return corners_; }

 private:
  std::array<HalfSpace, 4> view_;
  std::vector<glm::vec3> corners_;
};

/// The horizontal rectangle from `low` to `high` in X and Z.
Patches::Quad flatQuad(glm::dvec2 low, glm::dvec2 high, double height);

}  // namespace engine
