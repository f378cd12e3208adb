#include "engine/core/triangulate.hpp"

#include <algorithm>

namespace engine {
namespace {

double turnOf(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The polygon seen along its main axis, from the side where it runs counter-clockwise.
std::vector<glm::dvec2> flatten(std::span<const glm::dvec3> corners) {
  glm::dvec3 normal(0);
  for (std::size_t index = 2; index < corners.size(); ++index) {
    normal += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
  }
  const glm::dvec3 weight = glm::abs(normal);
  int axis = weight.x > weight.y ? 0 : 1;
  if (weight.z > weight[axis]) axis = 2;
  std::vector<glm::dvec2> points;
  points.reserve(corners.size());
  for (const glm::dvec3& corner : corners) {
    const glm::dvec3 offset = corner - corners[0];
    points.emplace_back(offset[(axis + 1) % 3], offset[(axis + 2) % 3] * (normal[axis] < 0 ? -1 : 1));
  }
  return points;
}

class EarClipper {
 public:
  explicit EarClipper(std::vector<glm::dvec2> points) : points_(std::move(points)), ring_(points_.size()) {
    const auto count = static_cast<std::uint32_t>(points_.size());
    for (std::uint32_t corner = 0; corner < count; ++corner) {
      ring_[corner] = {(corner + count - 1) % count, (corner + 1) % count};
      if (turnAt(corner) <= 0) dents_.push_back(corner);
    }
    std::ranges::sort(dents_, {}, [this](std::uint32_t corner) { return points_[corner].x; });
  }

  void clipInto(std::vector<std::uint32_t>& triangles) {
    std::uint32_t corner = 1;
    bool tangled = false;
    for (std::size_t left = points_.size(), misses = 0; left >= 3;) {
      const auto [before, after, clipped] = ring_[corner];
      tangled = tangled || misses > left;  // a polygon that crosses itself may have no ear
      if (left == 3 || tangled || isEar(corner)) {
        triangles.insert(triangles.end(), {before, corner, after});
        ring_[before].after = after;
        ring_[after].before = before;
        ring_[corner].clipped = true;
        corner = ring_[after].after;  // skipping one keeps the triangles small
        --left;
        misses = 0;
      } else {
        corner = after;
        ++misses;
      }
    }
  }

 private:
  struct Link {
    std::uint32_t before = 0;
    std::uint32_t after = 0;
    bool clipped = false;
  };

  [[nodiscard]] double turnAt(std::uint32_t corner) const {
    return turnOf(points_[ring_[corner].before], points_[corner], points_[ring_[corner].after]);
  }

  [[nodiscard]] bool isEar(std::uint32_t corner) const {
    const glm::dvec2 a = points_[ring_[corner].before];
    const glm::dvec2 b = points_[corner];
    const glm::dvec2 c = points_[ring_[corner].after];
    if (a == b || b == c) return true;
    if (turnOf(a, b, c) <= 0) return false;
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    auto dent =
        std::ranges::lower_bound(dents_, left, {}, [this](std::uint32_t other) { return points_[other].x; });
    for (; dent != dents_.end() && points_[*dent].x <= right; ++dent) {
      const glm::dvec2 point = points_[*dent];
      if (ring_[*dent].clipped || point == a || point == b || point == c) continue;
      if (turnOf(a, b, point) >= 0 && turnOf(b, c, point) >= 0 && turnOf(c, a, point) >= 0) return false;
    }
    return true;
  }

  std::vector<glm::dvec2> points_;
  std::vector<Link> ring_;
  /// The corners that are not convex, by X. Only they can lie inside an ear.
  std::vector<std::uint32_t> dents_;
};

}  // namespace

void triangulate(std::span<const glm::dvec3> corners, std::vector<std::uint32_t>& triangles) {
  triangles.clear();
  if (corners.size() == 3) triangles.assign({0, 1, 2});
  if (corners.size() > 3) EarClipper(flatten(corners)).clipInto(triangles);
}

}  // namespace engine
