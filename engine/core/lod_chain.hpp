#pragma once

#include "engine/core/impostor.hpp"
#include "engine/core/progress.hpp"

namespace engine {

struct Lod {
  Mesh mesh;
  /// How far it may stray from the full mesh, in the mesh's units.
  float error = 0;
};

/// The full mesh first; then ever fewer triangles and a larger error.
using LodChain = std::vector<Lod>;
inline constexpr std::size_t kMaxLods = 12;

/// The first levels keep the mesh's materials, seams and hard edges. Where those stall the simplifier, it
/// goes on with the bare shape, painted from `impostor`, and ends with the impostor's box.
LodChain buildLodChain(Mesh mesh, const Impostor& impostor, const Progress& progress = ignoreProgress);

}  // namespace engine
