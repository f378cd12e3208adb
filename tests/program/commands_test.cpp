#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/io/image_file.hpp"
#include "tests/support/process.hpp"
#include "tests/support/samples.hpp"

namespace {

using testing::HasSubstr;

class Commands : public testing::Test {
 protected:
  /// The output of a command that must succeed.
  std::string outputOf(const std::string& command) {
    const support::Outcome outcome = support::run(scratch, command);
    EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.errors;
    return outcome.output;
  }
  nlohmann::json reportOf(const std::string& command) {
    return nlohmann::json::parse(outputOf(command + " --json"));
  }
  void expectRefusal(const std::string& command, int status, const std::string& cause) {
    const support::Outcome outcome = support::run(scratch, command);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_EQ(outcome.output, "") << command;
    EXPECT_THAT(outcome.errors, HasSubstr(cause)) << command;
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
  }

  support::Scratch scratch;
};

TEST_F(Commands, GiveHelpAndVersion) {
  EXPECT_THAT(outputOf("mazeview --version"), testing::StartsWith("mazeview 1."));
  EXPECT_THAT(outputOf("mazeview --help"), HasSubstr("mazeview render"));
  EXPECT_THAT(outputOf("mazeview bench --help"), HasSubstr("--camera-path"));
}

TEST_F(Commands, InfoDescribesAMazeFromStandardInputAndItsWall) {
  scratch.write("fence.obj", support::fenceObj());
  const nlohmann::json info =
      reportOf("mazeview export --size 5x1 --doors corners -o - | mazeview info - --wall fence.obj");
  EXPECT_EQ(info["width"], 5);
  EXPECT_EQ(info["walls"], 10);
  EXPECT_EQ(info["solution_steps"], 4);
  EXPECT_EQ(info["wall_meshes"][0]["triangles"], 72);
  EXPECT_EQ(info["wall_meshes"][0]["see_through"], true);
}

TEST_F(Commands, ARandomSeedIsShown) {
  const support::Outcome outcome = support::run(scratch, "mazeview info --seed random --json");
  EXPECT_THAT(outcome.errors, HasSubstr(nlohmann::json::parse(outcome.output)["seed"].dump()));
}

TEST_F(Commands, RenderDrawsTheSameFromOptionsAndFromTheirScene) {
  const std::string options =
      " --size 5 --theme brick --camera=-2,6,12,50,-30 --resolution 200x100 --quality low";
  outputOf("mazeview export -o saved.mazeview" + options);
  const std::string png = outputOf("mazeview render -o -" + options);
  EXPECT_EQ(engine::decodeImage(png, 200).size, glm::ivec2(200, 100));
  EXPECT_EQ(outputOf("mazeview render saved.mazeview -o -"), png);
  EXPECT_NE(outputOf("mazeview render saved.mazeview --seed 1 -o -"), png);
}

// Mesa lets its renderer be renamed, which takes mazeview down the paths that it keeps for a GPU.
TEST_F(Commands, ThePathForAGpuDrawsTheSamePicture) {
  for (const std::string quality : {"low", "high"}) {
    const std::string command =
        "mazeview render -o - --size 60 --view skim --solution --resolution 160x90 --quality " + quality;
    const auto pictureOf = [&](const std::string& setting) {
      return support::shrunk(engine::decodeImage(outputOf(setting + command), 160), 5);
    };
    EXPECT_LT(support::compare(pictureOf("force_gl_renderer=GPU "), pictureOf("")).mean, 2) << quality;
  }
}

TEST_F(Commands, BenchCountsFivePassesOverAPath) {
  scratch.write("path.csv", "\xEF\xBB\xBFx;y;z;yaw;pitch\r\n1;1,6;1;90;0\r\n3;8;3;135;-20\r\n");
  const nlohmann::json report =
      reportOf("mazeview bench --camera-path path.csv --resolution 64 --quality plain");
  EXPECT_EQ(report["frames"], 10);
  EXPECT_GT(report["instances"], 0);
  for (const char* key :
       {"median_ms", "p95_ms", "generate_ms", "first_frame_ms", "peak_rss_mb", "draw_calls", "renderer"})
    EXPECT_TRUE(report.contains(key)) << key;
}

TEST_F(Commands, ExportedGeometryLoadsAgainWithItsTextures) {
  const auto loaded = [&](const std::string& file, const std::string& more) {
    outputOf("mazeview export --size 2 -o " + file + more);
    return reportOf("mazeview info --fit none --wall " + file)["wall_meshes"][0];
  };
  const nlohmann::json nodes = loaded("nodes.glb", "");
  for (const nlohmann::json& mesh :
       {nodes, loaded("merged.glb", " --glb-style merged"), loaded("'my maze.obj'", "")}) {
    EXPECT_EQ(mesh["textured"], true);
    EXPECT_NEAR(mesh["area"].get<double>() / nodes["area"].get<double>(), 1, 0.01);
  }
  EXPECT_THAT(outputOf("mazeview export --size 2 --format glb --glb-style instanced -o -"),
              HasSubstr("EXT_mesh_gpu_instancing"));
}

TEST_F(Commands, AnExportOverwritesNoSource) {
  scratch.write("kit.mtl", "newmtl red\nKd 1 0 0\n");
  scratch.write("wall.obj", "mtllib kit.mtl\nusemtl red\n" + support::slabObj());
  expectRefusal("mazeview export --wall wall.obj -o wall.obj", 1, "made from this file");
  outputOf("mazeview export --size 1 --wall wall.obj -o kit.obj");
  EXPECT_EQ(scratch.read("kit.mtl"), "newmtl red\nKd 1 0 0\n");
  EXPECT_THAT(scratch.read("kit.obj"), HasSubstr("mtllib kit.2.mtl"));
}

TEST_F(Commands, AnInterruptedExportLeavesTheOldFileAndNoOther) {
  scratch.write("maze.obj", "old");
  const auto fileCount = [&] {
    return std::distance(std::filesystem::directory_iterator(scratch.folder()), {});
  };
  support::Process exporting(scratch, "exec mazeview export --size 100 -o maze.obj");
  ASSERT_TRUE(support::eventually([&] { return fileCount() == 2; }));
  exporting.interrupt();
  EXPECT_EQ(exporting.wait(), 1);
  EXPECT_EQ(scratch.read("maze.obj"), "old");
  EXPECT_EQ(fileCount(), 1);
}

TEST_F(Commands, WrongUsageExitsWithTwo) {
  expectRefusal("mazeview info --size 16385", 2, "1 to 16384");
  expectRefusal("mazeview info --seed 1.5", 2, "whole number");
  expectRefusal("mazeview info --cell-size nan", 2, "cell-size");
  expectRefusal("mazeview info --algorithm magic", 2, "backtracker");
  expectRefusal("mazeview info --size 5 --start 9,9", 2, "outside");
  expectRefusal("mazeview info --colour red", 2, "--colour");
  expectRefusal("mazeview render", 2, "--output");
  expectRefusal("mazeview export -o maze.csv", 2, "unreal-cells");
}

TEST_F(Commands, FailuresExitWithOne) {
  expectRefusal("mazeview info absent.txt", 1, "absent.txt");
  expectRefusal("mazeview info --wall absent.obj", 1, "absent.obj");
  expectRefusal("mazeview export -o absent/maze.txt", 1, "absent/maze.txt");
  expectRefusal("mazeview export --size 2000 -o huge.obj", 1, " MB");
  expectRefusal("mazeview", 1, "render command");
  expectRefusal("__EGL_VENDOR_LIBRARY_FILENAMES=none mazeview render -o shot.png", 1, "OpenGL 3.3");
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // they reserve terabytes
TEST_F(Commands, RunningOutOfMemoryIsAMessage) {
  expectRefusal("ulimit -v 400000; mazeview info --size 16384 --algorithm kruskal", 1, "not enough memory");
}
#endif

}  // namespace
