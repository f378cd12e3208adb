#include <gmock/gmock.h>

#include <sstream>

#include "engine/io/image_file.hpp"
#include "maze/core/generate.hpp"
#include "maze/formats/maze_image.hpp"
#include "maze/formats/maze_json.hpp"
#include "maze/formats/maze_reader.hpp"
#include "maze/formats/maze_text.hpp"
#include "maze/formats/plan.hpp"
#include "maze/formats/unreal_csv.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace maze {
namespace {

using support::replaced;

const std::string kPostsText = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";
const std::string kBlocksText = "#####\n#S  #\n### #\n#G  #\n#####\n";
const std::string kMapText = "type octile\nheight 2\nwidth 3\nmap\n.GT\n@S.\n";

template <class Write>
std::string textOf(Write&& write) {
  std::ostringstream out;
  write(out);
  return out.str();
}

TEST(MazeText, ReadsPostsAndBars) {
  const Maze maze = readMaze(kPostsText);
  EXPECT_EQ(support::hexOf(maze.grid), "d3 d6");
  EXPECT_EQ(maze.start, (Cell{0, 0}));
  EXPECT_THAT(maze.goals, testing::ElementsAre(Cell{0, 1}));
  EXPECT_EQ(readMaze(replaced(kPostsText, "+", "o")), maze);
  EXPECT_EQ(readMaze("+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+"), maze);
}

TEST(MazeText, ReadsBlocksInAnyAlphabet) {
  const Maze maze = readMaze(kBlocksText);
  EXPECT_EQ(maze.grid.solid().count(), 18);
  EXPECT_EQ(maze.start, (Cell{1, 1}));
  for (const char* wall : {"%", "@", "*", "\u2588"})
    EXPECT_EQ(readMaze(replaced(kBlocksText, "#", wall)), maze);
  EXPECT_EQ(readMaze(replaced(replaced(kBlocksText, "S", "A"), "G", "B")), maze);
  EXPECT_EQ(readMaze(replaced(replaced(kBlocksText, " ", "."), "G", "E")), maze);
}

TEST(MazeText, ShortAndEmptyLinesAreFloor) {
  EXPECT_EQ(readMaze("####\n#\n\n####"), readMaze("####\n#...\n....\n####"));
}

TEST(MazeText, InAMovingAiMapLettersAreGround) {
  const Maze maze = readMaze(kMapText);
  EXPECT_EQ(maze.grid.size(), (Size{3, 2}));
  EXPECT_EQ(maze.grid.solid().count(), 2);
}

TEST(MazeText, TwoGapsInTheBorderAreTheEnds) {
  const Maze maze = readMaze("# ###\n#   #\n### #");
  EXPECT_EQ(maze.start, (Cell{1, 0}));
  EXPECT_THAT(maze.goals, testing::ElementsAre(Cell{3, 2}));
}

TEST(MazeText, HowItWasSavedChangesNothing) {
  for (const std::string& text : {kPostsText, kBlocksText, kMapText, std::string("d3\nd6\n")}) {
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "  \n"), text + "\n\n",
          "My first maze, 2nd try\n" + text, "# Level one\n\n" + text}) {
      EXPECT_EQ(readMaze(saved), readMaze(text)) << saved;
    }
  }
}

TEST(MazeText, AnythingElseIsRefusedWithLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {"Shopping list\nmilk\n", "line 1: no maze"},
      {replaced(kPostsText, "G", "?"), "line 4: '?'"},
      {kPostsText.substr(0, 40), "line 4"},
      {replaced(kBlocksText, "G", "x"), "line 4: 'x' at column 2"},
      {replaced(kBlocksText, "G", "S"), "line 4"},
      {replaced(kMapText, "height 2", "height 99999"), "limit"},
      {replaced(kMapText, "@S.", "@S"), "line 6"},
      {"d3\nd7\n", "line 2"},
      {R"({"format": "mazeview-maze", "version": 2})", "newer"},
      {"{\n\"format\": }", "line 2"}};
  for (const auto& bad : cases)
    EXPECT_THAT(support::errorOf([&] { readMaze(bad.first); }), testing::HasSubstr(bad.second));
}

TEST(MazeFiles, ComeBackUnchanged) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Maze maze = generate(support::randomRecipe(random, 40)).maze;
    const auto writeText = maze.layout == Layout::Tiles ? writeBlocks : writePosts;
    const std::string text = textOf([&](auto& out) { writeText(out, maze, ignoreProgress); });
    const std::string hex = textOf([&](auto& out) { writeHex(out, maze, ignoreProgress); });
    EXPECT_EQ(readMaze(textOf([&](auto& out) { writeMazeJson(out, maze, ignoreProgress); })), maze);
    EXPECT_EQ(readMaze(text).grid, maze.grid) << text;
    EXPECT_EQ(readMaze(text).start, maze.start) << text;
    EXPECT_EQ(support::hexOf(readMaze(hex).grid), support::hexOf(maze.grid));
  }
}

TEST(MazeJson, TakesCommentsAndWholeNumbersWithAPoint) {
  const Maze maze = readMaze(R"(// By hand
    /* Two cells */ {"format": "mazeview-maze", "version": 1.0, "start": [1.0, 0], "cells": ["d7"]})");
  EXPECT_EQ(maze.start, (Cell{1, 0}));
  EXPECT_EQ(maze.grid, readMaze("d7").grid);
}

TEST(MazeImage, IsReadAtAnyEvenEnlargement) {
  const Grid grid = generate({.size = {7, 5}, .layout = Layout::Tiles}).maze.grid;
  for (const int scale : {1, 3, 10}) {
    engine::Image image(scale * glm::ivec2(15, 11));
    engine::forEachTexel(image.size, [&](glm::ivec2 at) {
      image[at] =
          grid.isSolid({at.x / scale, at.y / scale}) ? engine::Pixel(10, 10, 30, 255) : engine::Pixel(0);
    });
    EXPECT_EQ(readMaze(engine::encodePng(image)).grid, grid);
  }
}

TEST(MazeImage, APhotographIsRefused) {
  const std::string grey = engine::encodePng(engine::Image({9, 9}, {128, 128, 128, 255}));
  EXPECT_THAT(support::errorOf([&] { readMaze(grey); }), testing::HasSubstr("black and white"));
}

TEST(MazeImage, AMaskIsStretchedToTheMaze) {
  engine::Image image({2, 1}, engine::Pixel(255));
  image[{0, 0}] = {0, 0, 0, 255};
  const BitPlane solid = readMask(engine::encodePng(image), {10, 4}, false);
  EXPECT_EQ(solid.count(), 20);
  EXPECT_TRUE(solid.get({4, 3}));
  EXPECT_TRUE(readMask(engine::encodePng(image), {10, 4}, true).get({5, 0}));
}

TEST(Plans, ShowTheSolutionOnlyIfAsked) {
  const Maze maze = readMaze(kPostsText);
  const Path path = solve(maze).value();
  const auto bluePixels = [&](const Path* shown) {
    const std::string png = textOf([&](auto& out) { writePngPlan(out, maze, shown, ignoreProgress); });
    return std::ranges::count_if(engine::decodeImage(png, 8192).values,
                                 [](engine::Pixel pixel) { return pixel.b > pixel.g + 50; });
  };
  EXPECT_EQ(bluePixels(nullptr), 0);
  EXPECT_GT(bluePixels(&path), 0);
  const auto svg = [&](const Path* shown) {
    return textOf([&](auto& out) { writeSvgPlan(out, maze, shown, ignoreProgress); });
  };
  EXPECT_GT(svg(&path).size(), svg(nullptr).size());
  EXPECT_THAT(svg(&path), testing::AllOf(testing::StartsWith("<svg "), testing::EndsWith("</svg>\n")));
}

TEST(Unreal, CellsHaveTheTutorialsColumns) {
  EXPECT_EQ(textOf([](auto& out) { writeUnrealCells(out, readMaze("d7").grid, ignoreProgress); }),
            "---,Row,Col,bVisited,bWallNorth,bWallEast,bWallSouth,bWallWest\n"
            "Cell_0,0,0,True,True,False,True,True\nCell_1,0,1,True,True,True,True,False\n");
}

TEST(Unreal, TransformsAreInCentimetresWithZUp) {
  const engine::PlacedMeshes scene{{{"wall"}}, [](const auto& visit) {
                                     visit({.position = {1, 2, 3}, .scale = {4, 5, 6}});
                                   }};
  EXPECT_EQ(textOf([&](auto& out) { writeUnrealTransforms(out, scene); }),
            "---,Piece,Transform\nInstance_0,wall,"
            "\"(Rotation=(X=0,Y=0,Z=0,W=1),Translation=(X=100,Y=300,Z=200),Scale3D=(X=4,Y=6,Z=5))\"\n");
}

}  // namespace
}  // namespace maze
