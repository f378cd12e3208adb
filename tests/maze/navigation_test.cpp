#include <gmock/gmock.h>

#include "maze/app/viewer/navigator.hpp"
#include "maze/core/generate.hpp"
#include "maze/formats/maze_reader.hpp"
#include "maze/scene/collision.hpp"
#include "maze/scene/kit_builder.hpp"
#include "tests/support/mazes.hpp"

namespace maze {
namespace {

class Navigation : public testing::Test {
 protected:
  static engine::Input holding(std::set<engine::Key> keys) { return {.held = std::move(keys)}; }
  Navigator navigatorIn(Mode mode) {
    Navigator navigator(maze, kit, {});
    navigator.setMode(mode);
    navigator.update({}, 10);
    return navigator;
  }

  std::shared_ptr<const Kit> kit = KitBuilder().build({});
  std::shared_ptr<const Maze> maze = std::make_shared<Maze>(generate({.size = {12, 7}}).maze);
};

TEST_F(Navigation, FlyingGoesAlikeAtAnyFrameRate) {
  const auto after = [&](int frames) {
    Navigator navigator = navigatorIn(Mode::Fly);
    for (int frame = 0; frame < frames; ++frame)
      navigator.update(holding({engine::Key::PlaceW, engine::Key::PlaceD}), 1.0 / frames);
    return navigator.camera().pose.position;
  };
  EXPECT_GT(glm::distance(after(0), after(5)), 5);
  EXPECT_LT(glm::distance(after(240), after(5)), 1e-6);
}

TEST_F(Navigation, NoSpeedTakesAWalkerThroughAWall) {
  const Grid closed({5, 5}, Grid::Fill::Walled);
  const Collider collider(closed, *kit);
  Random random(1);
  glm::dvec3 position(5, 1.6, 5);
  for (int step = 0; step < 3000; ++step) {
    const double reach = random.coin() ? 0.3 : 50;
    position = collider.slide(
        position, {support::between(random, -reach, reach), 0, support::between(random, -reach, reach)});
    ASSERT_LT(std::max(std::abs(position.x - 5), std::abs(position.z - 5)), 0.85);
  }
}

TEST_F(Navigation, AWalkerSlidesAlongAWall) {
  const Grid corridor = readMaze("d5557").grid;
  EXPECT_GT(Collider(corridor, *kit).slide({1, 0, 1}, {6, 0, 2}).x, 5);
}

TEST_F(Navigation, AWalkStartsFacingInAndIsTimedToTheExit) {
  maze = std::make_shared<Maze>(readMaze("555"));
  Navigator navigator = navigatorIn(Mode::Walk);
  std::optional<double> seconds;
  for (int frame = 0; frame < 100 && !seconds; ++frame)
    seconds = navigator.update(holding({engine::Key::PlaceW}), 0.05);
  EXPECT_NEAR(seconds.value(), 1.7, 0.1);
}

TEST_F(Navigation, RegeneratingNeverLeavesTheWalkerInAWall) {
  Navigator navigator = navigatorIn(Mode::Walk);
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    maze = std::make_shared<Maze>(generate(support::randomRecipe(random, 9)).maze);
    navigator.setWorld(maze, kit, true);
    const glm::dvec3 position = navigator.camera().pose.position;
    EXPECT_FALSE(maze->grid.isSolid(kit->metrics.cellAt(position)));
    EXPECT_LT(glm::distance(Collider(maze->grid, *kit).freed(position), position), 1e-9);
    navigator.update(holding({engine::Key::PlaceW}), 2);
  }
}

TEST_F(Navigation, ChangingModeGlides) {
  Navigator navigator = navigatorIn(Mode::Fly);
  for (const Mode mode : {Mode::Walk, Mode::Top, Mode::Fly}) {
    glm::dvec3 before = navigator.camera().pose.position;
    navigator.setMode(mode);
    EXPECT_TRUE(navigator.moving());
    while (navigator.moving()) {
      navigator.update({}, 0.01);
      const glm::dvec3 now = navigator.camera().pose.position;
      ASSERT_LT(glm::distance(std::exchange(before, now), now), 1.5);
    }
  }
}

TEST_F(Navigation, TheTopViewFitsAnyWindow) {
  Navigator navigator = navigatorIn(Mode::Top);
  for (const glm::ivec2 viewport : {glm::ivec2(1280, 720), {300, 900}, {2000, 200}}) {
    navigator.setLens(viewport, 60);
    const glm::dvec3 first = navigator.camera().rayThrough({0, 0}).origin;
    const glm::dvec3 last = navigator.camera().rayThrough(viewport).origin;
    EXPECT_NEAR(first.x + last.x, 24, 1e-6);
    EXPECT_NEAR(first.z + last.z, 14, 1e-6);
    EXPECT_THAT(std::max(first.x, first.z), testing::AllOf(testing::Lt(0), testing::Gt(-2)));
    EXPECT_NEAR((last.x - first.x) / viewport.x, (last.z - first.z) / viewport.y, 1e-9);
  }
}

TEST_F(Navigation, TheTopViewKeepsClearOfThePanel) {
  Navigator navigator = navigatorIn(Mode::Top);
  navigator.setLens({1000, 600}, 60, 0.3);
  EXPECT_NEAR(navigator.camera().rayThrough({300, 0}).origin.x, -1, 1);
  EXPECT_NEAR(navigator.camera().rayThrough({1000, 0}).origin.x, 25, 1);
}

TEST_F(Navigation, FramingShowsTheWholeMazeBesideThePanelAndLittleElse) {
  for (const glm::ivec2 viewport : {glm::ivec2(1280, 720), {300, 900}, {2000, 200}}) {
    for (const double yaw : {0, 55, 200}) {
      const engine::Camera camera = Viewpoints(*maze, *kit, {.viewport = viewport}).framed(yaw, 0.25);
      glm::dvec2 low(1);
      glm::dvec2 high(-1);
      for (const glm::dvec3 corner : {glm::dvec3(0), {24, 0, 0}, {0, 0, 14}, {24, 0, 14}}) {
        const glm::dvec3 ray = corner - camera.pose.position;
        const glm::dvec2 place =
            glm::dvec2(glm::dot(ray, camera.pose.right()), glm::dot(ray, camera.pose.up())) /
            (camera.halfExtent() * glm::dot(ray, camera.pose.forward()));
        low = glm::min(low, place);
        high = glm::max(high, place);
      }
      EXPECT_GT(std::min(low.x + 0.5, low.y + 1), 0);
      EXPECT_LT(std::max(high.x, high.y), 1);
      EXPECT_GT(std::max((high.x - low.x) / 1.5, (high.y - low.y) / 2), 0.7);
    }
  }
}

TEST_F(Navigation, TheTourFollowsTheSolutionSmoothly) {
  Tour tour(std::make_shared<Path>(solve(*maze).value()));
  engine::Pose before = tour.pose(kit->metrics);
  while (!tour.finished()) {
    tour.advance(0.02);
    const engine::Pose now = tour.pose(kit->metrics);
    ASSERT_LT(glm::distance(Collider(maze->grid, *kit).freed(now.position), now.position), 1e-9);
    ASSERT_LT(glm::distance(now.position, before.position), 0.05);
    ASSERT_LT(std::abs(std::remainder(now.yaw - before.yaw, 360)), 4);
    before = now;
  }
  EXPECT_EQ(kit->metrics.cellAt(before.position), maze->goals[0]);
}

}  // namespace
}  // namespace maze
