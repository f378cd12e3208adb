#pragma once

#include "maze/scene/wall_set.hpp"

namespace maze {

/// What visibility, collision and the hand-over know of the fitted walls and posts. In metres.
struct WallProfile {
  /// From the floor up to here, each variant lets no ray through. 0 for a fence or an arch.
  std::vector<float> solidHeights;
  /// The slab that stands in for a wall.
  float height = 0;
  float thickness = 0;
  /// The furthest that any wall strays from that slab.
  float slabError = 0;
  float postHeight = 0;
  float postWidth = 0;
  /// The highest point of any wall or post.
  float top = 0;
  /// The furthest that a wall or post reaches out from its edge or corner.
  float reach = 0;

  /// The share of the slab that is covered, seen square on.
  float cover = 1;
  /// The outline or the holes matter, so that a slab would cast the wrong shadow.
  bool shaped = false;
  /// Bars or spikes end the wall, rather than a surface.
  bool openTop = false;

  /// Linear.
  glm::vec3 topColour{};
  /// See `engine::Impostor::rim`.
  glm::vec4 rim{};

  /// More hole than wall, so that its shadows are faint.
  [[nodiscard]] bool isAiry() const { return shaped && cover < 0.5F; }
};

WallProfile measureWalls(const WallSet& set, const engine::Progress& progress);

}  // namespace maze
