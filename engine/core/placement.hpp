#pragma once

#include <functional>

#include "engine/core/draw_list.hpp"

namespace engine {

/// One copy of a mesh in the world. It is scaled, turned about Y and then moved.
struct Placement {
  MeshId mesh = 0;
  glm::dvec3 position{};
  /// Counter-clockwise seen from above, 0 to 3.
  std::uint8_t quarterTurns = 0;
  glm::vec3 scale{1};
  float random = 0;

  /// The cosine and sine of the turn, exactly.
  [[nodiscard]] glm::vec2 turn() const {
    return {int{quarterTurns == 0} - int{quarterTurns == 2}, int{quarterTurns == 1} - int{quarterTurns == 3}};
  }
  /// The turn as a quaternion: x, y, z, w.
  [[nodiscard]] glm::vec4 quaternion() const {
    const glm::vec2 half = glm::sqrt((1.0F + glm::vec2(-1, 1) * turn().x) / 2.0F);
    return {0, quarterTurns == 3 ? -half.x : half.x, 0, half.y};
  }
  [[nodiscard]] glm::vec3 turned(glm::vec3 vector) const {
    const glm::vec2 by = turn();
    return {by.x * vector.x + by.y * vector.z, vector.y, by.x * vector.z - by.y * vector.x};
  }
  [[nodiscard]] Vertex place(Vertex vertex) const {
    vertex.position = glm::dvec3(turned(vertex.position * scale)) + position;
    vertex.normal = turned(glm::normalize(vertex.normal / scale));
    return vertex;
  }
  /// The placed `box`, relative to `origin`.
  [[nodiscard]] Bounds place(const Bounds& box, glm::dvec3 origin) const {
    const glm::vec3 first = turned(box.low * scale);
    const glm::vec3 second = turned(box.high * scale);
    return Bounds{glm::min(first, second), glm::max(first, second)}.movedBy(position - origin);
  }
  [[nodiscard]] Instance relativeTo(glm::dvec3 eye) const { return {position - eye, random, scale, turn()}; }
};

/// Meshes and their copies, for export. The copies are visited rather than stored, so memory stays flat.
struct PlacedMeshes {
  struct Named {
    /// Letters, digits and underscores.
    std::string name;
    const Mesh* mesh = nullptr;
  };
  using Visitor = std::function<void(const Placement&)>;

  std::vector<Named> meshes;
  /// Gives the same placements each time that it is called.
  std::function<void(const Visitor&)> forEach;
};

}  // namespace engine
