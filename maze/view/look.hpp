#pragma once

#include <cstdint>

#include "engine/core/camera.hpp"

namespace maze {

enum class Quality : std::uint8_t {
  /// Flat colours and one light, as the benchmark's peers draw.
  Plain,
  /// Textures, sun shadows and ambient occlusion.
  Low,
  /// Adds anti-aliasing, anisotropic filtering, normal maps and soft shadows.
  High,
};

/// In degrees. The azimuth is the compass direction of the sun: 0 north, 90 east.
struct Sun {
  double azimuth = 148;
  double elevation = 52;
  bool operator==(const Sun&) const = default;
};
inline constexpr double kLowestSun = 8;

/// A unit vector.
inline glm::dvec3 directionTo(const Sun& sun) {
  return engine::Pose{{}, sun.azimuth, sun.elevation}.forward();
}

/// How far along X or Z the shadow of something this high falls.
inline double shadowReach(const Sun& sun, double height) {
  const glm::dvec3 direction = glm::abs(directionTo(sun));
  return height * glm::max(direction.x, direction.z) / direction.y;
}

struct Look {
  Quality quality = Quality::High;
  Sun sun;
  /// Moonlight and a headlamp.
  bool night = false;
};

/// Samples a pixel. Huge pictures get none extra, which would take gigabytes.
constexpr int samplesFor(Quality quality, int width, int height) {
  return quality == Quality::High && width * height <= 4096 * 4096 ? 4 : 1;
}

}  // namespace maze
