#pragma once

#include <optional>

#include "maze/core/maze.hpp"
#include "maze/core/random.hpp"

namespace maze {

enum class Algorithm : std::uint8_t {
  Backtracker,
  Prim,
  GrowingTree,
  Kruskal,
  Wilson,
  AldousBroder,
  HuntAndKill,
  Eller,
  Sidewinder,
  BinaryTree,
  Division,
};

struct Doors {
  enum class Rule : std::uint8_t { Random, None, Corners, Farthest, Sides };
  Rule rule = Rule::Random;
  /// For `Rule::Sides`.
  Side entrance = Side::North;
  Side exit = Side::South;
  bool operator==(const Doors&) const = default;
};

/// All that decides a generated maze, but for the mask. The defaults give the tutorial's.
struct Recipe {
  Size size{32, 32};
  Seed seed = 42;
  Algorithm algorithm = Algorithm::Backtracker;
  /// How often the growing tree goes on from a random cell instead of the newest.
  double randomness = 0.5;
  Doors doors;
  Layout layout = Layout::Walls;
  bool border = true;
  /// The share of dead ends that are opened.
  double braid = 0;
  int rooms = 0;
  /// The most cells along a room's side.
  int roomSize = 4;
  bool operator==(const Recipe&) const = default;
};

}  // namespace maze
