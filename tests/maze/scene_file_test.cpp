#include "maze/app/scene_file.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "maze/app/building.hpp"
#include "maze/app/options.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace maze {
namespace {

using support::settingsOf;

const std::string kVersionOne = support::projectFile("tests/data/version-1.mazeview");

std::string sceneText(const Settings& settings, const std::filesystem::path& folder) {
  std::ostringstream out;
  writeScene(out, settings, folder, ignoreProgress);
  return out.str();
}

TEST(SceneFile, VersionOneOpensWhole) {
  const Settings scene = settingsOf({kVersionOne});
  const std::string folder = support::projectFile("tests/data/../../assets");
  EXPECT_EQ(scene, settingsOf({"--size=6x4",
                               "--algorithm=kruskal",
                               "--doors=west,east",
                               "--braid=0.25",
                               "--rooms=1",
                               "--room-size=2",
                               "--seed=-7",
                               "--start=1,2",
                               "--cell-size=3",
                               "--wall-height=2",
                               "--wall-thickness=0.3",
                               "--theme=hedge",
                               "--wall=" + folder + "/brick/wall-1.obj",
                               "--wall=" + folder + "/iron/wall-1.obj",
                               "--weights=3,1",
                               "--post=none",
                               "--fit=stretch",
                               "--up=y",
                               "--turns=2",
                               "--quality=low",
                               "--sun=200,30",
                               "--solution",
                               "--camera=9,12,22,0,-40",
                               "--fov=50",
                               "--resolution=320x180"}));
  EXPECT_EQ(support::hexOf(buildMaze(scene.maze, ignoreProgress).maze->grid), "d11113 968042 83c078 6ed456");
}

TEST(SceneFile, WhatIsOpenedIsWrittenAlike) {
  EXPECT_EQ(sceneText(settingsOf({kVersionOne}), support::projectFile("tests/data")),
            support::Scratch().read(kVersionOne));
}

TEST(SceneFile, OptionsBesideItWin) {
  const Settings settings = settingsOf({kVersionOne, "--seed", "5", "--view", "top", "--solution=false"});
  EXPECT_EQ(settings.maze.recipe.seed, 5);
  EXPECT_EQ(settings.maze.recipe.algorithm, Algorithm::Kruskal);
  EXPECT_FALSE(settings.camera.pose || settings.solution);
}

TEST(SceneFile, AMovedFolderStillOpensWithItsImportedMaze) {
  support::Scratch scratch;
  const std::string name = "old/kit/a \"b\" 100%.obj";
  const Settings saved =
      settingsOf({scratch.write("maze.txt", "#####\n#S G#\n#####"), "--wall", scratch.write(name, "")});
  scratch.write("old/level.mazeview", sceneText(saved, scratch / "old"));
  std::filesystem::rename(scratch / "old", scratch / "new");
  std::filesystem::remove(scratch / "maze.txt");
  const Settings opened = settingsOf({scratch / "new/level.mazeview"});
  EXPECT_EQ(*opened.maze.imported, *saved.maze.imported);
  EXPECT_THAT(opened.kit.walls, testing::ElementsAre(scratch / support::replaced(name, "old", "new")));
}

TEST(SceneFile, FaultsAreNamed) {
  support::Scratch scratch;
  const auto errorWith = [&](std::string_view from, std::string_view to) {
    return support::errorOf([&] {
      openFile(scratch.write("bad.mazeview", support::replaced(scratch.read(kVersionOne), from, to)));
    });
  };
  EXPECT_THAT(errorWith("\"version\": 1", "\"version\": 2"), testing::HasSubstr("newer mazeview"));
  EXPECT_THAT(errorWith("\"braid\"", "\"briad\""), testing::HasSubstr("'briad'"));
  EXPECT_THAT(errorWith("6x4", "6x0"), testing::HasSubstr("not valid for size"));
}

TEST(CopyAsCommandLine, GivesOnlyWhatDiffersAndKeepsNamesAsText) {
  EXPECT_EQ(commandLineFor({}), "mazeview");
  EXPECT_EQ(commandLineFor(settingsOf({"--seed=-3", "--night", "--wall", "/kit/it's $(x).obj"})),
            R"(mazeview --seed=-3 --wall='/kit/it'\''s $(x).obj' --night)");
}

}  // namespace
}  // namespace maze
