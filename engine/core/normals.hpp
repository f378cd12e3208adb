#pragma once

#include <span>

#include "engine/core/mesh.hpp"

namespace engine {

/// A normal for each of `indices`: smooth between faces that meet at a shallow angle, and sharp elsewhere.
/// Faces are neighbours if they share an index. No triangle may be degenerate.
std::vector<glm::vec3> creasedNormals(std::span<const glm::vec3> positions,
                                      std::span<const VertexIndex> indices);

/// For each position, the index of the first that equals it.
std::vector<VertexIndex> weldPositions(std::span<const glm::vec3> positions);

}  // namespace engine
