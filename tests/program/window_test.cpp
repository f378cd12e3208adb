#include <gmock/gmock.h>

#include "engine/io/image_file.hpp"
#include "tests/support/process.hpp"
#include "tests/support/samples.hpp"

namespace {

using support::eventually;

/// The real viewer, on an X server of its own, at the smallest size that it is meant for.
class Window : public testing::Test {
 protected:
  void SetUp() override {
    if (support::run(scratch, "command -v Xvfb && command -v xdotool").status != 0)
      GTEST_SKIP() << "needs Xvfb and xdotool";
    server.emplace(scratch, "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1024x600x24");
    ASSERT_TRUE(eventually([this] { return server->output().ends_with('\n'); }));
    // GLFW unloads the driver, after which no suppression can name its leaks.
    onDisplay = "export ASAN_OPTIONS=detect_leaks=0 DISPLAY=:" + server->output() + "exec ";
    viewer.emplace(scratch, onDisplay + "mazeview --size 12 --quality plain --camera=3,7,22,50,-20");
    ASSERT_TRUE(titleShows("12x12, seed 42"));
    xdotool("mousemove 700 400");
    ASSERT_TRUE(eventually([this] { return screenshot().has_value(); }));
  }

  std::string xdotool(const std::string& arguments) {
    return support::run(scratch, onDisplay + "xdotool " + arguments).output;
  }
  bool titleShows(const std::string& text) {
    return eventually([&] { return !xdotool("search --name '" + text + "'").empty(); });
  }
  // Dear ImGui 1.86 sees only what lasts until a frame.
  void click(int x, int y) {
    xdotool("mousemove " + std::to_string(x) + " " + std::to_string(y) +
            " sleep 0.5 mousedown 1 sleep 0.3 mouseup 1 sleep 0.5");
  }
  void enter(const std::string& text) {
    xdotool("type '" + text + "'");
    xdotool("sleep 0.5 keydown Return sleep 0.4 keyup Return sleep 0.3");
  }
  /// None while the viewer has no maze yet.
  std::optional<engine::Image> screenshot() {
    const std::string name = "mazeview-001.png";
    xdotool("key F12");
    const auto start = std::chrono::steady_clock::now();
    eventually([&] {
      return exists(scratch / name) || std::chrono::steady_clock::now() - start > std::chrono::seconds(5);
    });
    if (!exists(scratch / name)) return std::nullopt;
    const engine::Image image = engine::decodeImage(scratch.read(name), 2000);
    remove(scratch / name);
    return image;
  }
  bool differsFrom(const engine::Image& before) {
    return eventually([&] { return support::compare(screenshot().value_or(before), before).visible > 0.05; });
  }

  support::Scratch scratch;
  std::string onDisplay;
  std::optional<support::Process> server;
  std::optional<support::Process> viewer;
};

TEST_F(Window, KeysFlyReseedAndQuit) {
  const engine::Image start = screenshot().value();
  xdotool("keydown w sleep 1 keyup w");
  EXPECT_TRUE(differsFrom(start));
  const engine::Image flown = screenshot().value();
  xdotool("key n");
  EXPECT_TRUE(differsFrom(flown));
  xdotool("key ctrl+q");
  EXPECT_EQ(viewer->wait(), 0);
}

TEST_F(Window, TheOverlayReseedsAndLoadsAWallAndTypingMovesNothing) {
  click(150, 28);
  enter("777");
  EXPECT_TRUE(titleShows("seed 777"));

  const engine::Image before = screenshot().value();
  click(270, 113);
  enter(scratch.write("wasd.obj", support::fenceObj()));
  EXPECT_TRUE(differsFrom(before));
  xdotool("mousemove 700 400 sleep 0.5 key ctrl+z");
  EXPECT_TRUE(eventually([&] { return screenshot().value().values == before.values; }));
}

TEST_F(Window, TypingReplacesTheNameThatSavingSuggests) {
  for (const std::string name : {"first", "second"}) {
    xdotool("key ctrl+s sleep 1.5");
    enter(name);
    EXPECT_TRUE(eventually([&] { return exists(scratch / (name + ".mazeview")); }));
  }
}

TEST_F(Window, SurvivesAnySizeAndOverwritesNoScreenshot) {
  xdotool("search --name mazeview windowsize 1 1 sleep 0.5 windowsize 800 500 sleep 0.5");
  EXPECT_TRUE(eventually([&] { return screenshot().value().size == glm::ivec2(800, 500); }));
  scratch.write("mazeview-001.png", "mine");
  xdotool("key F12");
  EXPECT_TRUE(eventually([&] { return exists(scratch / "mazeview-002.png"); }));
  EXPECT_EQ(scratch.read("mazeview-001.png"), "mine");
}

}  // namespace
