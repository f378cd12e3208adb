#pragma once

#include <cstdint>
#include <vector>

#include "maze/scene/wall_set.hpp"

namespace maze {

/// Pictures of an endless run of each wall from all directions, which let the far field show bars and holes.
/// Each is drawn onto `face`, one cell's length of a plane along the wall's front, or onto its mirror image
/// at the back. shaders/wall_views.inc gives the layout.
std::vector<std::int32_t> wallViewsOf(const WallSet& set, const engine::Bounds& face,
                                      engine::SurfacePainter& painter, const engine::Progress& progress);

}  // namespace maze
