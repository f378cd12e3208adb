#pragma once

#include <cstdint>
#include <vector>

#include "maze/scene/piece.hpp"

namespace maze {

/// Appends pictures of an endless run of `wall` from all directions, which let the far field show bars and
/// holes. Each is drawn onto `face`, one cell's length of a plane along the wall's front, or onto its
/// mirror image at the back. shaders/wall_views.inc gives the layout.
void appendWallViews(const Shape& wall, const engine::Bounds& face, engine::SurfacePainter& painter,
                     std::vector<std::int32_t>& texels);

}  // namespace maze
