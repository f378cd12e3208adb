#pragma once

#include "maze/scene/wall_profile.hpp"

namespace maze {

/// How walls and posts look from afar. The colours are linear.
struct WallLook {
  glm::vec3 sideColour{};
  /// Of the part that shows over the next wall at a grazing angle.
  glm::vec3 upperColour{};
  /// How much `WallProfile::cover` grows, relatively, at 45 degrees.
  float obliqueGain = 0;
  /// How far out from its middle plane a shaped wall's surface is, on average, in metres.
  float faceOffset = 0;
  /// Without posts, the last three are of the walls' own ends, which cover the corners if they are solid.
  float postCover = 0;
  glm::vec3 postTopColour{};
  glm::vec3 postSideColour{};
};

/// What shadows and the far field draw in place of the walls' meshes.
struct WallPortrait {
  WallLook look;
  /// For each variant, one cell's length of wall from its top down to the floor, with half a post at each
  /// end. Those of shaped walls lack the posts, which would blur into the bars.
  std::vector<engine::Image> facades;
  /// Of shaped walls: see `wallViewsOf`.
  std::vector<std::int32_t> views;
};

WallPortrait portrayWalls(const WallSet& set, const WallProfile& profile, engine::SurfacePainter& painter,
                          const engine::Progress& progress);

}  // namespace maze
