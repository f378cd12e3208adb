#include "engine/core/patches.hpp"

namespace engine {
namespace {

void cutPolygon(std::vector<glm::dvec3>& polygon, const HalfSpace& space) {
  std::vector<glm::dvec3> kept;
  kept.reserve(polygon.size() + 1);
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const glm::dvec3 from = polygon[index];
    const glm::dvec3 to = polygon[(index + 1) % polygon.size()];
    const double before = space.margin(from);
    const double after = space.margin(to);
    if (before >= 0) kept.push_back(from);
    if ((before >= 0) != (after >= 0)) kept.push_back((from * after - to * before) / (after - before));
  }
  polygon = std::move(kept);
}

}  // namespace

Patches::Patches(const Camera& camera) {
  Camera wider = camera;  // so that rounding leaves no gap at the edge of the picture
  wider.fov *= 1.01;
  view_ = wider.sides();
}

void Patches::add(const Quad& quad, std::span<const HalfSpace> limits) {
  std::vector<glm::dvec3> polygon(quad.begin(), quad.end());
  for (const HalfSpace& limit : limits) cutPolygon(polygon, limit);
  for (const HalfSpace& side : view_) cutPolygon(polygon, side);
  for (std::size_t index = 2; index < polygon.size(); ++index) {
    corners_.insert(corners_.end(), {polygon[0], polygon[index - 1], polygon[index]});
  }
}

Patches::Quad flatQuad(glm::dvec2 low, glm::dvec2 high, double height) {
  return {
      {{low.x, height, low.y}, {low.x, height, high.y}, {high.x, height, high.y}, {high.x, height, low.y}}};
}

}  // namespace engine
