#pragma once

#include <span>

#include "maze/scene/piece.hpp"

namespace maze {

/// What visibility, collision, shadows and the far field know of the fitted walls and posts. In metres.
struct WallProfile {
  /// From the floor up to here, no wall lets any ray through. 0 for a fence or an arch.
  float solidHeight = 0;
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
  /// How much that grows, relatively, at 45 degrees.
  float obliqueGain = 0;
  /// The outline or the holes matter, so that a slab would cast the wrong shadow.
  bool shaped = false;

  /// Linear.
  glm::vec3 topColour{};
  /// See `engine::Impostor::rim`.
  glm::vec4 rim{};
  /// Without posts, these are of the walls' own ends, which cover the corners if they are solid.
  float postCover = 0;
  glm::vec3 postTopColour{};
  glm::vec3 postSideColour{};
  glm::vec3 sideColour{};
  /// Of the part that shows over the next wall at a grazing angle.
  glm::vec3 upperColour{};
  /// For each variant, one cell's length of wall from `top` down to the floor, with half a post at each end.
  /// Those of `shaped` walls lack the posts, which would blur into the bars.
  std::vector<engine::Image> facades;
  /// Of `shaped` walls: see `appendWallViews`. They are drawn onto planes `faceOffset` from the middle.
  std::vector<std::int32_t> views;
  float faceOffset = 0;
};

struct WeightedShape {
  const Shape* shape = nullptr;
  /// The weights sum to 1.
  float weight = 1;
};

/// `post` may be null.
WallProfile measureWalls(std::span<const WeightedShape> walls, const Shape* post, float cellSize,
                         engine::SurfacePainter& painter, const engine::Progress& progress);

}  // namespace maze
