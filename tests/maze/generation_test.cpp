#include <gmock/gmock.h>

#include "engine/core/progress.hpp"
#include "maze/core/algorithms.hpp"
#include "maze/core/census.hpp"
#include "maze/core/disjoint_sets.hpp"
#include "maze/core/generate.hpp"
#include "maze/core/playback.hpp"
#include "maze/core/solver.hpp"
#include "maze/core/tiles.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace maze {
namespace {

using support::hexOf;

struct Topology {
  std::size_t parts = 0;
  std::size_t loops = 0;
};

Topology topologyOf(const Grid& grid) {
  const Size size = grid.size();
  DisjointSets sets(size.count());
  Topology topology{size.count() - grid.solid().count()};
  const auto item = [&](Cell cell) { return static_cast<DisjointSets::Item>(size.indexOf(cell)); };
  forEachCell(size, [&](Cell cell) {
    for (const Side side : {Side::East, Side::South}) {
      if (grid.isSolid(cell) || !grid.canPass(cell, side)) continue;
      sets.unite(item(cell), item(neighbour(cell, side))) ? --topology.parts : ++topology.loops;
    }
  });
  return topology;
}

/// The tutorial's Blueprint, as plainly as it can be written.
Grid carveAsTheTutorial(Size size, Seed seed) {
  Grid grid(size, Grid::Fill::Walled);
  BitPlane visited(size);
  UnrealStream stream(seed);
  std::vector<Cell> stack{size.cellAt(static_cast<std::size_t>(stream.below(size.width * size.height)))};
  while (!stack.empty()) {
    const Cell cell = stack.back();
    visited.set(cell, true);
    std::vector<Side> free;
    for (const Side side : kSides) {
      if (size.contains(neighbour(cell, side)) && !visited.get(neighbour(cell, side))) free.push_back(side);
    }
    if (free.empty()) {
      stack.pop_back();
      continue;
    }
    const Side side = free[static_cast<std::size_t>(stream.below(static_cast<int>(free.size())))];
    grid.setWall(cell, side, false);
    stack.push_back(neighbour(cell, side));
  }
  return grid;
}

TEST(UnrealStream, RoundsAsFloatsDo) { EXPECT_EQ(UnrealStream(921049313).below(144), 41); }

TEST(Tutorial, SeedsKeepTheirMazesAndDoors) {
  EXPECT_EQ(hexOf(generate({.size = {6, 4}, .seed = 42}).maze.grid), "957d3b 8517aa a9696a ec5412");
  EXPECT_EQ(hexOf(generate({.size = {5, 3}, .seed = std::numeric_limits<Seed>::min()}).maze.grid),
            "93916 aaec1 ec556");
  EXPECT_EQ(hexOf(generate({.size = {1, 4}, .seed = 3}).maze.grid), "a a a a");
  EXPECT_EQ(hexOf(generate({.size = {1, 1}}).maze.grid), "a");
}

TEST(Tutorial, TheFastCarverEqualsThePlainOne) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Recipe recipe{.size = {1 + random.below(140), 1 + random.below(70)},
                        .seed = static_cast<Seed>(random.next()),
                        .doors = {Doors::Rule::None}};
    EXPECT_EQ(generate(recipe).maze.grid, carveAsTheTutorial(recipe.size, recipe.seed)) << recipe.seed;
  }
}

TEST(Algorithms, SeedsKeepTheirMazes) {
  const std::array<std::string_view, kAlgorithms.size()> pinned{
      "955555553 ad3953954 abaa96ad3 c6c6c5452", "97d39797b abd06907a 0456bae94 c55544547",
      "955155117 c13c57e87 3a87957c1 c6c5457d6", "b91393d3b c6eaac506 395043b81 c47c7ec6e",
      "9517bbb97 a96b84007 281069681 eeec7c7ee", "d5115393b d3ead6aaa 1414152e8 ed47c7c56",
      "b9555513b c293d16aa 16ec3c3a8 c5556d6c6", "979513bd3 8103aead2 6aaeabab8 d6c7c4446",
      "955151553 87d47817e 453d12851 d547eeed6", "915111553 a87ae817a 283c7a838 eec57eeee",
      "9397bb97b e84780292 383baec68 c6c46d556"};
  for (std::size_t index = 0; index < pinned.size(); ++index) {
    EXPECT_EQ(hexOf(generate({.size = {9, 4}, .seed = 7, .algorithm = kAlgorithms[index].value}).maze.grid),
              pinned[index])
        << kAlgorithms[index].name;
  }
}

TEST(Algorithms, EachIsPerfectAtAnySizeAndInBothLayouts) {
  Random random(2);
  for (const AlgorithmInfo& algorithm : kAlgorithms) {
    std::vector<Size> sizes{{1, 1}, {1, 9}, {9, 1}, {2, 2}, {64, 3}, {65, 65}};
    while (sizes.size() < 16) sizes.push_back({1 + random.below(90), 1 + random.below(40)});
    for (const Size size : sizes) {
      Recipe recipe{.size = size, .seed = static_cast<Seed>(random.next()), .algorithm = algorithm.value};
      const Grid walls = generate(recipe).maze.grid;
      recipe.layout = Layout::Tiles;
      const Grid tiles = generate(recipe).maze.grid;
      EXPECT_THAT(topologyOf(walls), testing::FieldsAre(1, 0)) << algorithm.name << ' ' << recipe.seed;
      EXPECT_THAT(topologyOf(tiles), testing::FieldsAre(1, 0));
      EXPECT_EQ(tiles, Tiling{}.layOut(walls));
    }
  }
}

TEST(Algorithms, EachCanBeCancelled) {
  for (const AlgorithmInfo& algorithm : kAlgorithms) {
    EXPECT_THROW(generate({.size = {600, 600}, .algorithm = algorithm.value}, {},
                          [](double) { throw engine::Cancelled{}; }),
                 engine::Cancelled)
        << algorithm.name;
  }
}

TEST(Algorithms, TheGrowingTreeGoesFromWindingToBushy) {
  const auto steps = [](double randomness) {
    return solve(generate({.size = {200, 200},
                           .algorithm = Algorithm::GrowingTree,
                           .randomness = randomness,
                           .doors = {Doors::Rule::Corners}})
                     .maze)
        ->moves.size();
  };
  EXPECT_GT(steps(0), steps(0.3));
  EXPECT_GT(steps(0.3), steps(1));
}

TEST(Tiles, TenCellsMakeTwentyOneOrNineteen) {
  EXPECT_EQ(generate({.size = {10, 10}, .layout = Layout::Tiles}).maze.grid.size(), (Size{21, 21}));
  EXPECT_EQ(generate({.size = {10, 10}, .layout = Layout::Tiles, .border = false}).maze.grid.size(),
            (Size{19, 19}));
  EXPECT_THAT(support::errorOf([] {
                generate({.size = {9000, 1}, .layout = Layout::Tiles});
              }),
              testing::HasSubstr("8192"));
}

TEST(Shaping, BraidingOpensItsShareOfDeadEnds) {
  const auto deadEnds = [](double braid) {
    return static_cast<double>(takeCensus(generate({.size = {80, 80}, .braid = braid}).maze).deadEnds);
  };
  EXPECT_NEAR(deadEnds(0.5) / deadEnds(0), 0.5, 0.08);
  EXPECT_EQ(deadEnds(1), 0);
}

TEST(Shaping, RoomsMakeLoops) { EXPECT_GE(topologyOf(generate({.rooms = 3}).maze.grid).loops, 3); }

TEST(Shaping, EachIslandOfAMaskIsAPerfectMaze) {
  Random random(3);
  for (const AlgorithmInfo& algorithm : kAlgorithms) {
    BitPlane mask({20, 15});
    forEachCell(mask.size(), [&](Cell cell) { mask.set(cell, cell.column == 5 || random.chance(0.2)); });
    const auto [maze, islands] = generate({.size = mask.size(), .algorithm = algorithm.value}, mask);
    EXPECT_GE(islands, 2);
    EXPECT_EQ(maze.grid.solid(), mask);
    EXPECT_THAT(topologyOf(maze.grid), testing::FieldsAre(islands, 0));
    EXPECT_TRUE(solve(maze));
  }
}

TEST(Doors, OpenOnTheSidesAskedFor) {
  const Maze maze = generate({.doors = {Doors::Rule::Sides, Side::West, Side::East}}).maze;
  EXPECT_EQ(maze.start->column, 0);
  EXPECT_EQ(maze.goals[0].column, 31);
  EXPECT_FALSE(maze.grid.hasWall(*maze.start, Side::West) || maze.grid.hasWall(maze.goals[0], Side::East));
}

TEST(Doors, NoOtherRuleGivesALongerWayThanFarthest) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const auto steps = [seed](Doors::Rule rule) {
      return solve(generate({.seed = seed, .doors = {rule}}).maze)->moves.size();
    };
    EXPECT_GE(steps(Doors::Rule::Farthest),
              std::max(steps(Doors::Rule::Random), steps(Doors::Rule::Corners)));
  }
}

TEST(Playback, EndsOnTheMazeGeneratedAtOnce) {
  Random random(4);
  for (int round = 0; round < 150; ++round) {
    const Recipe recipe = support::randomRecipe(random, 12);
    Playback playback(recipe);
    playback.seek(playback.length() / 2);
    const Maze halfway = playback.maze();
    playback.seek(playback.length());
    EXPECT_EQ(playback.maze(), generate(recipe).maze) << round;
    playback.seek(playback.length() / 2);
    EXPECT_EQ(playback.maze(), halfway);
  }
}

TEST(Playback, TellsTheBacktrackersStackFromFinishedAndUnvisitedCells) {
  Playback playback({.size = {12, 12}});
  playback.seek(playback.length() / 2);
  std::array<int, 3> counts{};
  forEachCell({12, 12}, [&](Cell cell) { ++counts[static_cast<std::size_t>(playback.stateOf(cell))]; });
  EXPECT_THAT(counts, testing::Each(testing::Gt(0)));
  EXPECT_EQ(playback.stateOf(*playback.controller()), Playback::CellState::OnStack);
}

}  // namespace
}  // namespace maze
