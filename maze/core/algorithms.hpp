#pragma once

#include <string_view>

#include "maze/core/carver.hpp"

namespace maze {

// Each turns its starting grid into a perfect maze.
void carveBacktracker(Carver& carver);
void carvePrim(Carver& carver);
void carveGrowingTree(Carver& carver);
void carveKruskal(Carver& carver);
void carveWilson(Carver& carver);
void carveAldousBroder(Carver& carver);
void carveHuntAndKill(Carver& carver);
void carveEller(Carver& carver);
void carveSidewinder(Carver& carver);
void carveBinaryTree(Carver& carver);
void carveDivision(Carver& carver);

struct AlgorithmInfo {
  Algorithm value;
  std::string_view name;
  std::string_view summary;
  void (*carve)(Carver&);
  /// Starts from an empty yard, where the others start with every wall standing.
  bool buildsWalls = false;
  /// Takes far more than linear time.
  bool randomWalk = false;
};

inline constexpr std::array kAlgorithms = std::to_array<AlgorithmInfo>({
    {Algorithm::Backtracker, "backtracker", "The tutorial's: long winding corridors", carveBacktracker},
    {Algorithm::Prim, "prim", "Grows outwards: many short dead ends", carvePrim},
    {Algorithm::GrowingTree, "growing-tree", "Anything between winding and bushy", carveGrowingTree},
    {Algorithm::Kruskal, "kruskal", "Joins pieces everywhere at once", carveKruskal},
    {.value = Algorithm::Wilson,
     .name = "wilson",
     .summary = "Every maze is equally likely; slow when large",
     .carve = carveWilson,
     .randomWalk = true},
    {.value = Algorithm::AldousBroder,
     .name = "aldous-broder",
     .summary = "Every maze is equally likely; very slow when large",
     .carve = carveAldousBroder,
     .randomWalk = true},
    {Algorithm::HuntAndKill, "hunt-and-kill", "Long corridors, without a stack", carveHuntAndKill},
    {Algorithm::Eller, "eller", "One row at a time", carveEller},
    {Algorithm::Sidewinder, "sidewinder", "Runs that each open northwards", carveSidewinder},
    {Algorithm::BinaryTree, "binary-tree", "Every cell opens north or west", carveBinaryTree},
    {.value = Algorithm::Division,
     .name = "division",
     .summary = "Splits rooms with long straight walls",
     .carve = carveDivision,
     .buildsWalls = true},
});

constexpr const AlgorithmInfo& infoOf(Algorithm algorithm) {
  return kAlgorithms.at(static_cast<std::size_t>(algorithm));
}

}  // namespace maze
