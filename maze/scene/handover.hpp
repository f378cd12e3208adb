#pragma once

#include <limits>

#include "engine/core/camera.hpp"
#include "maze/scene/kit.hpp"

namespace maze {

/// A range of distances from the camera, over which one way of drawing fades into the next.
struct Fade {
  double start = std::numeric_limits<double>::infinity();
  double end = std::numeric_limits<double>::infinity();
};

struct HandoverBudget {
  /// The area on screen below which a cell is cheaper in the far field.
  double cellPixels = 0;
  /// How far the far field's slabs may stray from the pieces.
  double errorPixels = 1;
  std::size_t triangles = 0;
  /// The same for walls with holes, whose thin triangles cost far more.
  std::size_t shapedTriangles = 0;
  /// The share of a cell that a pixel spans where `Handover::toMeanFloor` starts. None for never.
  std::optional<double> floorBlur{};
};

/// Where instances give way to the far field. It goes by size on screen, so that the cost of a frame
/// follows its pixels. The defaults draw instances only.
struct Handover {
  /// From instances to the walk over the wall bits.
  Fade toWalk;
  /// From that walk to filtered wall density.
  Fade toFiltered;
  /// Within the walk for airy walls: from the floor's picture, occlusion and shadows of bars, to their means.
  Fade toMeanFloor{};
  /// Instances are drawn this far out along the ground.
  double instanceRadius = std::numeric_limits<double>::infinity();

  static Handover choose(const engine::Camera& camera, const Kit& kit, Size size,
                         const HandoverBudget& budget);
};

/// How far out along the ground the plane of the wall tops is at `distance` from the camera.
double groundRadius(const engine::Camera& camera, const Kit& kit, double distance);

}  // namespace maze
