#pragma once

#include <cstdint>

namespace maze {

enum class DebugColour : std::uint8_t { Off, Lod, Cluster };

/// What makes a frame fast. Each can be turned off to see what it saves.
struct Techniques {
  bool frustumCulling = true;
  bool occlusionCulling = true;
  bool levelOfDetail = true;
  /// In plain shading only, where one stretched box looks the same as a row of walls.
  bool mergeRuns = true;
  bool farField = true;
  DebugColour colour = DebugColour::Off;
  bool operator==(const Techniques&) const = default;

  /// Every instance at full detail: the picture to match.
  static constexpr Techniques bruteForce() { return {false, false, false, false, false}; }
};

}  // namespace maze
