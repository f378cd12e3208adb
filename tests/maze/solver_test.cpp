#include "maze/core/solver.hpp"

#include <gmock/gmock.h>

#include "maze/core/census.hpp"
#include "maze/core/generate.hpp"
#include "maze/formats/maze_reader.hpp"
#include "tests/support/mazes.hpp"

namespace maze {
namespace {

TEST(Solver, FindsAWalkablePathAsShortAsTheHeatMapSays) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Maze maze = generate(support::randomRecipe(random, 25)).maze;
    const Path path = solve(maze).value();
    Cell cell = path.start;
    for (const Side move : path.moves) {
      ASSERT_TRUE(maze.grid.canPass(cell, move));
      cell = neighbour(cell, move);
    }
    EXPECT_EQ(cell, maze.goals[0]);
    EXPECT_EQ(measureDistances(maze, 100).steps[maze.grid.size().indexOf(cell)], path.moves.size());
    EXPECT_EQ(path.asLines(maze.grid.size()).wallCount(), path.moves.size());
  }
}

TEST(Solver, TakesTheShortWayToTheNearestGoal) {
  const Path path = solve(readMaze("#########\n#G   S G#\n# ##### #\n#       #\n#########")).value();
  EXPECT_THAT(path.moves, testing::ElementsAre(Side::East, Side::East));
}

TEST(Solver, AnswersThatThereIsNoPath) {
  Maze maze = readMaze("#####\n#S#G#\n#####");
  EXPECT_FALSE(solve(maze));
  maze.start = Cell{2, 1};
  EXPECT_FALSE(solve(maze));
}

TEST(Census, CountsWallsPostsDeadEndsAndJunctions) {
  EXPECT_THAT(takeCensus(readMaze("d17\nfef")), testing::FieldsAre(testing::Gt(0), 12, 3, 1));
  EXPECT_THAT(takeCensus(readMaze("d57")), testing::FieldsAre(8, 8, 2, 0));
}

}  // namespace
}  // namespace maze
