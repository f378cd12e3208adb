#pragma once

#include <cstdint>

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
  double elevation = 50;
  bool operator==(const Sun&) const = default;
};
inline constexpr double kLowestSun = 8;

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
