#pragma once

#include <ostream>

#include "engine/core/placement.hpp"

namespace engine {

enum class GlbStyle : std::uint8_t {
  /// Each mesh once, placed by plain nodes. Every importer reads this.
  Nodes,
  /// Each mesh once, placed by EXT_mesh_gpu_instancing.
  Instanced,
  /// One mesh that holds every copy.
  Merged,
};

/// Writes a binary glTF with the materials and textures inside. It must come to less than 4 GiB.
void writeGlb(std::ostream& out, const PlacedMeshes& scene, GlbStyle style);

}  // namespace engine
