// The far field is drawn on the surfaces through which rays enter the part of the maze that has no
// instances: rings on the plane of the wall tops, and a curtain that stands round the instances.
#include <glm/gtc/constants.hpp>

#include <algorithm>

#include "maze/view/passes.hpp"

namespace maze {
namespace {

constexpr int kSectors = 32;
/// How far the corners of a polygon must stand out for its sides to enclose a circle.
const double kCornerReach = 1 / std::cos(glm::pi<double>() / kSectors);

glm::dvec3 onCircle(int corner, double radius, double height) {
  const double angle = glm::two_pi<double>() * (corner % kSectors) / kSectors;
  return {radius * std::cos(angle), height, radius * std::sin(angle)};
}

class FarField {
 public:
  explicit FarField(Frame& frame) : frame_(frame), above_(frame.eye().y - frame.kit().profile.height) {
    std::tie(low_, high_) = frame.outline(frame.kit().profile.reach + frame.farthestPixel());
    farthest_ = glm::length(glm::max(-low_, high_));
    constexpr double kGrazing = 0.05;
    const double outside = glm::length(glm::max(glm::max(low_, -high_), 0.0));
    emptyRadius_ = above_ < kGrazing * outside ? outside : 0;
  }

  void drawCurtain(const Sight& sight) {
    const double radius = std::max(frame_.handover.instanceRadius, emptyRadius_);
    if (frame_.camera.orthographicDistance || radius == 0 || radius >= farthest_) return;
    // From above, only rays that slipped in before the rings are opaque can reach it.
    const double ringsOpaque = std::max(radiusAt(frame_.handover.toWalk.end), emptyRadius_);
    const double top = above_ > 0 ? -above_ * radius / ringsOpaque : -above_;
    const double bottom = -frame_.eye().y;
    if (top <= bottom + 1e-6) return;
    engine::Patches curtain(frame_.camera);
    for (int sector = 0; sector < kSectors; ++sector) {
      const engine::Patches::Quad quad{onCircle(sector, radius, bottom), onCircle(sector + 1, radius, bottom),
                                       onCircle(sector + 1, radius, top), onCircle(sector, radius, top)};
      engine::Bounds box;
      for (const glm::dvec3& corner : quad) box.add(corner);
      if (sight.mayShow(box)) curtain.add(quad);
    }
    frame_.drawPatches(curtain, walkShader(), 0, Frame::kOwnDepth,
                       [](engine::Program& program) { program.set("isCurtain", 1); });
  }

  void drawRings() {
    if (above_ <= 0) return;
    // Well before the fade, so that the rings also cover the posts that stand above the wall tops there.
    const Handover& handover = frame_.handover;
    const engine::Camera& camera = frame_.camera;
    const glm::dvec4 inFront =
        camera.viewProjection() * glm::dvec4(camera.pose.forward() * (handover.toWalk.start / 2), 1);
    const float depth =
        camera.orthographicDistance ? -1 : std::max(-1.0F, static_cast<float>(inFront.z / inFront.w));
    const auto drawWalk = [&](double inner, double outer, bool meanFloor) {
      frame_.drawPatches(ring(inner, outer), walkShader(), when(meanFloor, Switch::MeanFloor), depth,
                         [](engine::Program& program) { program.set("isCurtain", 0); });
    };
    const double walkEnd = radiusAt(handover.toFiltered.end) * kCornerReach;
    const double floorEnd = std::min(radiusAt(handover.toMeanFloor.end) * kCornerReach, walkEnd);
    drawWalk(radiusAt(handover.toWalk.start), floorEnd, false);
    drawWalk(floorEnd, walkEnd, true);
    frame_.drawPatches(ring(radiusAt(handover.toFiltered.start), std::numeric_limits<double>::infinity()),
                       "far_filtered.frag", 0, depth);
  }

 private:
  [[nodiscard]] std::string_view walkShader() const {
    return frame_.kit().profile.shaped ? "far_shaped.frag" : "far_slabs.frag";
  }

  [[nodiscard]] double radiusAt(double distance) const {
    return groundRadius(frame_.camera, frame_.kit(), distance);
  }

  /// The part of the plane between two polygons, with corners at those radii, through which rays can reach
  /// the maze.
  [[nodiscard]] engine::Patches ring(double from, double to) const {
    const double towardsFloor = frame_.camera.orthographicDistance ? 1 : above_ / frame_.eye().y;
    const glm::dvec2 low = glm::min(low_, low_ * towardsFloor);
    const glm::dvec2 high = glm::max(high_, high_ * towardsFloor);
    const std::array<engine::HalfSpace, 4> outline{
        {{{1, 0, 0}, -low.x}, {{0, 0, 1}, -low.y}, {{-1, 0, 0}, high.x}, {{0, 0, -1}, high.y}}};
    const double inner = std::max(from, emptyRadius_);
    const double outer = std::min(to, farthest_ * kCornerReach);
    engine::Patches patches(frame_.camera);
    if (inner == 0 && outer < to) {
      patches.add(engine::flatQuad(low, high, -above_));
      return patches;
    }
    for (int sector = 0; inner < outer && sector < kSectors; ++sector) {
      patches.add({onCircle(sector, inner, -above_), onCircle(sector + 1, inner, -above_),
                   onCircle(sector + 1, outer, -above_), onCircle(sector, outer, -above_)},
                  outline);
    }
    return patches;
  }

  Frame& frame_;
  double above_;
  glm::dvec2 low_{};
  glm::dvec2 high_{};
  double farthest_ = 0;
  /// Seen from low down outside, the far field starts only at the maze. Any nearer, the near plane would cut
  /// the curtain away, and the rings would smear the outer wall.
  double emptyRadius_ = 0;
};

}  // namespace

void drawFarField(Frame& frame, const Sight& sight) {
  FarField farField(frame);
  farField.drawCurtain(sight);
  farField.drawRings();
}

}  // namespace maze
