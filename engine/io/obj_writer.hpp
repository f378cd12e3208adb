#pragma once

#include <ostream>

#include "engine/core/placement.hpp"

namespace engine {

/// A file that goes beside an OBJ.
struct Companion {
  /// What follows the common stem, such as ".mtl".
  std::string suffix;
  std::string bytes;
};

/// The MTL and the textures for `scene`, which name each other as `stem` + suffix.
std::vector<Companion> objCompanions(const PlacedMeshes& scene, const std::string& stem);

/// Writes every copy in full. With an empty `stem`, there are no materials.
void writeObj(std::ostream& out, const PlacedMeshes& scene, const std::string& stem);

}  // namespace engine
