#pragma once

#include <optional>

#include "engine/core/camera.hpp"
#include "maze/scene/instance_builder.hpp"

namespace maze {

/// For an eye below the wall tops: the first solid wall or post in every direction, found exactly by
/// narrowing wedges through the open edges of the grid.
class Horizon {
 public:
  /// Looks `reach` metres out. None if the eye is where walls hide nothing for certain.
  static std::optional<Horizon> trace(const InstanceBuilder& builder, const engine::Camera& camera,
                                      double reach);

  /// False only if all of the camera-relative `box` is hidden.
  [[nodiscard]] bool mayShow(const engine::Bounds& box) const;

  /// Each quarter of the compass is swept on its own. In one, a ray is known by its slope: how far it
  /// goes across for each unit ahead, from -1 to 1.
  struct Wedge {
    double low = -1;
    double high = 1;
    /// Its rays are stopped before they get further than this ahead or across, in cells.
    double ahead = std::numeric_limits<double>::infinity();
    double across = std::numeric_limits<double>::infinity();
  };

 private:
  /// By `Side`, and in each by slope.
  std::array<std::vector<Wedge>, 4> quarters_;
  double cellsPerMetre_ = 1;
  /// From the eye up to the height to which those are solid.
  double headroom_ = 0;
};

}  // namespace maze
