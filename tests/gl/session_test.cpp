#include "maze/app/viewer/session.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "engine/platform/headless_context.hpp"
#include "maze/core/generate.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"

namespace maze {
namespace {

class ViewerSession : public testing::Test {
 protected:
  static constexpr glm::ivec2 kViewport{96, 54};

  ViewerSession() { settle(); }

  /// Gives up after a minute.
  void runUntil(const std::function<bool()>& done) {
    const engine::Stopwatch watch;
    do {
      session.update({}, 0.05, kViewport);
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      ASSERT_LT(watch.elapsed(), std::chrono::minutes(1));
    } while (!done());
  }
  void settle() {
    runUntil([this] { return session.ready() && !session.busy(); });
    session.endEdit();
  }
  void change(const std::function<void(Settings&)>& edit) {
    Settings next = session.settings();
    edit(next);
    session.apply(next);
  }
  void drop(const std::filesystem::path& file) {
    session.update({.dropped = {file}}, 0, kViewport);
    settle();
  }
  engine::Image picture() {
    session.draw(&target);
    return target.read();
  }
  const Maze& maze() { return *session.scene().maze.maze; }
  std::size_t wallTriangles() { return session.scene().kit.kit->walls()[0].shape->mesh().triangleCount(); }
  std::string lastNotice() const {
    return session.notices.list().empty() ? "" : session.notices.list().back().text;
  }

  support::Scratch scratch;
  engine::HeadlessContext context;
  engine::RenderTarget target{kViewport, 1};
  Session session{support::settingsOf({"--size=8", "--quality=low"})};
};

TEST_F(ViewerSession, NeedsNoFramesWhileIdle) { EXPECT_FALSE(session.update({}, 0.05, kViewport)); }

TEST_F(ViewerSession, ANoticeGetsAFrame) {
  session.notices.post(Notice::Level::Error, "Broken");
  EXPECT_TRUE(session.update({}, 0.05, kViewport));
}

TEST_F(ViewerSession, ANewSeedCanBeUndoneAndRedone) {
  const Maze first = maze();
  session.perform(Action::NewSeed);
  settle();
  const Maze second = maze();
  EXPECT_NE(second, first);
  session.perform(Action::Undo);
  settle();
  EXPECT_EQ(maze(), first);
  session.perform(Action::Redo);
  settle();
  EXPECT_EQ(maze(), second);
}

TEST_F(ViewerSession, OfManyQuickChangesTheLastIsShown) {
  const std::size_t before = session.stage().generation();
  for (int side = 10; side <= 60; ++side)
    change([side](Settings& settings) { settings.maze.recipe.size = {side, side}; });
  settle();
  EXPECT_EQ(maze(), generate({.size = {60, 60}}).maze);
  EXPECT_LE(session.stage().generation(), before + 2);
}

TEST_F(ViewerSession, TheOldMazeStaysWhileALongBuildRunsAndIsCancelled) {
  const Settings before = session.settings();
  const engine::Image shown = picture();
  change([](Settings& settings) {
    settings.maze.recipe = {.size = {8000, 8000}, .algorithm = Algorithm::AldousBroder};
  });
  runUntil([this] { return session.activity().has_value(); });
  EXPECT_EQ(picture().values, shown.values);
  session.cancelWork();
  settle();
  EXPECT_EQ(session.settings(), before);
}

TEST_F(ViewerSession, DroppedFilesBecomeTheWallOrTheMaze) {
  drop(scratch.write("slab.obj", support::slabObj()));
  drop(scratch.write("maze", "#####\n#S G#\n#####"));
  EXPECT_EQ(wallTriangles(), 12);
  EXPECT_EQ(maze().grid.size(), (Size{5, 3}));
}

TEST_F(ViewerSession, AFileThatFailsIsNamedAndChangesNothing) {
  const Settings before = session.settings();
  for (const std::string name : {"broken.obj", "broken.txt"}) {
    drop(scratch.write(name, "f 1 2 3\n"));
    EXPECT_THAT(lastNotice(), testing::HasSubstr(name));
    EXPECT_EQ(session.settings(), before);
  }
}

TEST_F(ViewerSession, ReloadsASavedMeshAndOutlivesABrokenSave) {
  drop(scratch.write("wall.obj", support::slabObj()));
  scratch.write("wall.obj", "v 0 0");
  runUntil([this] { return !lastNotice().empty(); });
  EXPECT_EQ(wallTriangles(), 12);
  scratch.write("wall.obj", support::fenceObj());
  runUntil([this] { return wallTriangles() == 72; });
  EXPECT_EQ(session.notices.list().size(), 1);
  EXPECT_EQ(lastNotice(), "Reloaded the pieces.");
}

TEST_F(ViewerSession, APickedGoalIsSolvedFor) {
  EXPECT_FALSE(session.solving().path());
  session.coveredOnLeft = 0;
  session.perform(Action::Top);
  runUntil([this] { return !session.navigator().moving(); });
  session.picking = Session::Picking::Goal;
  session.update({.cursor = {50, 29}, .clicked = true}, 0, kViewport);
  settle();
  ASSERT_TRUE(session.solving().path());
  EXPECT_EQ(session.solving().path()->end(), (Cell{4, 4}));
}

TEST_F(ViewerSession, CarvingEndsOnTheSamePicture) {
  const engine::Image finished = picture();
  session.perform(Action::PlayCarving);
  EXPECT_NE(picture().values, finished.values);
  runUntil([this] { return !session.carving->playing; });
  EXPECT_EQ(picture().values, finished.values);
}

TEST_F(ViewerSession, ASavedSceneBringsBackThePicture) {
  change([](Settings& settings) { settings.kit.theme = Theme::Brick; });
  session.update({.held = {engine::Key::PlaceW}}, 0.3, kViewport);
  settle();
  const engine::Image saved = picture();
  session.save({scratch / "level.mazeview", Format::Scene});
  settle();
  session.apply({});
  settle();
  drop(scratch / "level.mazeview");
  EXPECT_LT(support::compare(picture(), saved).mean, 0.05);
}

// The sanitizers are ten times slower, and hold on to freed memory.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool kSanitized = true;
#else
constexpr bool kSanitized = false;
#endif

TEST_F(ViewerSession, AThousandRegenerationsAndMeshSwapsLeaveNothingBehind) {
  const std::array walls{scratch.write("fence.obj", support::fenceObj()),
                         scratch.write("arch.obj", support::archObj())};
  const auto churn = [&](std::size_t rounds) {
    for (std::size_t round = 0; round < rounds; ++round) {
      change([&](Settings& settings) {
        ++settings.maze.recipe.seed;
        settings.solution = settings.heatMap = true;
        settings.kit.walls = {walls[round % 2]};
      });
      settle();
      picture();
    }
  };
  churn(kSanitized ? 10 : 100);
  const int objects = engine::liveGlObjects();
  const auto before = support::MemoryHeld::now();
  churn(kSanitized ? 40 : 900);
  EXPECT_EQ(engine::liveGlObjects(), objects);
  if (!kSanitized) {
    const auto after = support::MemoryHeld::now();
    EXPECT_LT(after.heap, before.heap + engine::kMebibyte / 4);
    EXPECT_LT(after.resident, before.resident + 8 * engine::kMebibyte);
  }
}

}  // namespace
}  // namespace maze
