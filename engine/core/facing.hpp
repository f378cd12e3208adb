#pragma once

#include "engine/core/mesh.hpp"

namespace engine {

/// Mends a mesh that would have holes with back faces culled: one that is inside out is turned, and parts
/// whose backs show from above or from the sides become double-sided. Double-sided parts whose backs
/// do not show get `Material::backsHidden`; Blender exports all as double-sided by default.
void mendFacing(Mesh& mesh);

}  // namespace engine
