#include <algorithm>

#include "maze/view/passes.hpp"

namespace maze {
namespace {

/// The ground between two rectangles, as four pieces that meet corner to corner.
engine::Patches groundBetween(const Frame& frame, double innerMargin, double outerMargin) {
  const auto rectangle = [&](double margin) {
    const auto [low, high] = frame.outline(margin);
    return engine::flatQuad(low, high, -frame.eye().y);
  };
  const engine::Patches::Quad inner = rectangle(innerMargin);
  const engine::Patches::Quad outer = rectangle(outerMargin);
  engine::Patches patches(frame.camera);
  for (std::size_t corner = 0; corner < 4; ++corner) {
    const std::size_t next = (corner + 1) % 4;
    patches.add({inner[corner], outer[corner], outer[next], inner[next]});
  }
  return patches;
}

void drawSky(Frame& frame, bool downToHorizon) {
  const engine::Pose& pose = frame.camera.pose;
  const glm::dvec2 half = 2.0 * frame.camera.halfExtent();
  const glm::dvec3 right = half.x * pose.right();
  const glm::dvec3 up = half.y * pose.up();
  const glm::dvec3 centre = pose.forward();
  const std::array aboveGround{engine::HalfSpace{{0, 1, 0}, 0.004 * glm::length(centre + right + up)}};
  engine::Patches sky(frame.camera);
  sky.add({centre - right - up, centre + right - up, centre + right + up, centre - right + up},
          std::span(aboveGround).first(downToHorizon ? 1 : 0));
  frame.drawPatches(sky, "sky.frag", 0, Frame::kBackground);
}

}  // namespace

void drawBackdrop(Frame& frame) {
  const bool aboveGround = frame.eye().y > 0;
  if (!frame.camera.orthographicDistance) drawSky(frame, aboveGround);
  if (!aboveGround) return;

  // Only the apron that shadows can reach pays for them. It starts under the maze's soft edge.
  const Kit& kit = frame.kit();
  const glm::dvec3 extent = kit.metrics.extentOf(frame.maze().grid.size());
  const double under = std::min(2 * frame.farthestPixel(), std::min(extent.x, extent.z) / 2);
  const double apron =
      shadowReach(frame.look.sun, kit.profile.top) + kit.metrics.cellSize / 2 + kit.profile.reach;
  const double horizon = 1000 * (glm::length(frame.eye()) + glm::length(extent) + apron);
  frame.drawPatches(groundBetween(frame, -under, apron), "ground.frag", when(true, Switch::Floor),
                    Frame::kBackground);
  frame.drawPatches(groundBetween(frame, apron, horizon), "ground.frag", 0, Frame::kBackground);
}

}  // namespace maze
