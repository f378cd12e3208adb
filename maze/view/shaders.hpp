#pragma once

#include "engine/render/program.hpp"

namespace maze {

/// The `#define`s of the shaders, in the order of their names in shaders.cpp.
enum class Switch : std::uint8_t {
  Software,
  RawTexels,
  Plain,
  SoftShadows,
  HighSun,
  Night,
  Orthographic,
  FalseColour,
  /// Of the maze and its kit.
  Shaped,
  /// Shadows that fall on walls are an even veil, and their corners are not darkened.
  VeilShadows,
  Variants,
  Solids,
  /// Of what is being drawn.
  Floor,
  /// The far field is past `Handover::toMeanFloor`.
  MeanFloor,
  Textured,
  NormalMap,
  BakedNormals,
  Faceted,
  Cutout,
  Blended,
  DoubleSided,
};

constexpr engine::ProgramCache::Switches when(bool condition, Switch which) {
  return condition ? 1U << static_cast<unsigned>(which) : 0;
}

/// The texture units, in the order of the samplers' names in shaders.cpp.
enum Unit : GLuint {
  kMaterialTextureUnit,
  kMaterialNormalMapUnit,
  kWallBitsUnit,
  kWallDensityUnit,
  kFacadesUnit,
  kWallViewsUnit,
  kGroundUnit,
  kCloudsUnit,
  kPathBitsUnit,
  kPathDensityUnit,
  kPaintUnit,
};

/// Over the embedded shaders.
engine::ProgramCache makeProgramCache();

}  // namespace maze
