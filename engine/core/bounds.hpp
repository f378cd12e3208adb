#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace engine {

/// An axis-aligned box; empty until something is added.
struct Bounds {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};

  void add(glm::vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void add(const Bounds& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  [[nodiscard]] glm::vec3 size() const { return high - low; }
  [[nodiscard]] glm::vec3 centre() const { return 0.5F * (low + high); }
  [[nodiscard]] Bounds movedBy(glm::vec3 offset) const { return {low + offset, high + offset}; }
  /// The point of the box that is nearest to the origin.
  [[nodiscard]] glm::vec3 nearest() const { return glm::clamp(glm::vec3(0), low, high); }
};

}  // namespace engine
