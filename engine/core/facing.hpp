#pragma once

#include "engine/core/mesh.hpp"

namespace engine {

/// Mends a mesh that would have holes with back faces culled: one that is inside out is turned, and parts
/// whose backs show from above or from the sides become double-sided. Those that need not be, as
/// Blender makes all by default, get `Material::backsHidden`.
void mendFacing(Mesh& mesh);

}  // namespace engine
