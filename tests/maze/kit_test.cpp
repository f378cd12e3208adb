#include <gmock/gmock.h>

#include <set>

#include "maze/core/generate.hpp"
#include "maze/scene/instance_builder.hpp"
#include "maze/scene/kit_builder.hpp"
#include "maze/scene/themes.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"

namespace maze {
namespace {

std::shared_ptr<const Kit> kitOfWall(const std::string& obj, FitOptions fit = {}) {
  support::Scratch scratch;
  return KitBuilder().build({.walls = {scratch.write("wall.obj", obj)}, .flatFloor = true, .fit = fit});
}

MATCHER_P2(Spans, low, high, "") {
  return glm::distance(arg.low, low) + glm::distance(arg.high, high) < 1e-4F;
}

TEST(Fit, FindsUnitsPivotAndAxes) {
  const std::vector<engine::Bounds> modelled{
      {{0, 0, 0}, {200, 250, 20}}, {{37, 4, -12}, {37.2F, 6.5F, -10}}, {{-2, -0.2F, 0}, {2, 0.2F, 5}}};
  for (const engine::Bounds& box : modelled) {
    EXPECT_THAT(kitOfWall(support::boxesObj({box}))->boundsOf(0),
                Spans(glm::vec3(-1, 0, -0.1), glm::vec3(1, 2.5, 0.1)));
  }
}

TEST(Fit, FollowsTheModeAndTheOverrides) {
  const std::string obj = support::boxesObj({{{0, 0, 0}, {4, 2, 1}}});
  EXPECT_THAT(kitOfWall(obj, {FitMode::Stretch})->boundsOf(0),
              Spans(glm::vec3(-1, 0, -0.1), glm::vec3(1, 2.5, 0.1)));
  EXPECT_THAT(kitOfWall(obj, {FitMode::None})->boundsOf(0), Spans(glm::vec3(0), glm::vec3(4, 2, 1)));
  EXPECT_THAT(kitOfWall(obj, {.up = UpAxis::Z})->boundsOf(0),
              Spans(glm::vec3(-1, 0, -0.5), glm::vec3(1, 0.5, 0.5)));
  EXPECT_THAT(kitOfWall(obj, {.quarterTurns = 1})->boundsOf(0),
              Spans(glm::vec3(-1, 0, -4), glm::vec3(1, 4, 4)));
}

TEST(WallProfile, OnlyWhatIsSolidFromEverySideHides) {
  EXPECT_NEAR(kitOfWall(support::slabObj())->profile.solidHeights[0], 2.4, 0.1);
  EXPECT_NEAR(kitOfWall(support::slabObj(0.6F))->profile.solidHeights[0], 0.55, 0.05);
  for (const std::string& obj : {support::fenceObj(), support::archObj(), support::staggeredObj()})
    EXPECT_EQ(kitOfWall(obj)->profile.solidHeights[0], 0);
}

TEST(Kit, TheDefaultPostSuitsALowWall) {
  const auto kit = kitOfWall(support::slabObj(0.6F));
  EXPECT_THAT(kit->boundsOf(*kit->post).high.y, testing::AllOf(testing::Gt(0.6F), testing::Lt(0.7F)));
}

TEST(Kit, ABlockFillsItsCellButStandsBackFromAWallOfNoThickness) {
  const auto blockReach = [](const std::string& wall) {
    const auto kit = kitOfWall(wall);
    return kit->boundsOf(kit->block).high.x;
  };
  EXPECT_EQ(blockReach(support::slabObj()), 1);
  EXPECT_NEAR(blockReach("v -1 0 0\nv 1 0 0\nv 1 2.5 0\nv -1 2.5 0\nf 1 2 3 4\n"), 0.996, 0.001);
}

TEST(Kit, EveryThemeLoadsCleanlyAndOnlyIronIsSeeThrough) {
  for (const ThemeInfo& theme : kThemes) {
    const auto kit = KitBuilder().build({.theme = theme.value});
    EXPECT_THAT(kit->warnings(), testing::IsEmpty());
    EXPECT_EQ(kit->profile.solidHeights[0] > 2, theme.value != Theme::Iron) << theme.name;
  }
}

TEST(InstanceBuilder, GivesEachWallOnceWithAPostAtBothEnds) {
  const auto kit = kitOfWall(support::slabObj());
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const Maze maze = generate(support::randomRecipe(random, 12)).maze;
    const Grid& grid = maze.grid;
    const InstanceBuilder builder(grid, *kit, 1);
    std::set<std::pair<double, double>> places;
    std::vector<engine::Placement> walls;
    builder.emitAll([&](const engine::Placement& placement) {
      EXPECT_TRUE(places.emplace(placement.position.x, placement.position.z).second);
      if (placement.mesh == 0) walls.push_back(placement);
    });
    EXPECT_EQ(places.size(), builder.total(takeCensus(maze)));
    EXPECT_EQ(walls.size(), grid.wallCount());
    for (const engine::Placement& wall : walls) {
      for (const float end : {-1.0F, 1.0F}) {
        const glm::dvec3 corner = wall.position + glm::dvec3(wall.turned({end, 0, 0}));
        EXPECT_TRUE(places.contains({corner.x, corner.z}));
      }
    }
  }
}

TEST(InstanceBuilder, ChoosesVariantsByWeightSeedAndPlace) {
  support::Scratch scratch;
  const auto kit = KitBuilder().build(
      {.walls = {scratch.write("a.obj", support::slabObj()), scratch.write("b.obj", support::archObj())},
       .weights = {3, 1}});
  const Grid grid({50, 50}, Grid::Fill::Walled);
  const auto choices = [&](Seed seed) {
    std::vector<engine::MeshId> meshes;
    InstanceBuilder(grid, *kit, seed).emitAll([&](const engine::Placement& placement) {
      meshes.push_back(placement.mesh);
    });
    return meshes;
  };
  EXPECT_EQ(choices(1), choices(1));
  EXPECT_NE(choices(1), choices(2));
  EXPECT_NEAR(static_cast<double>(std::ranges::count(choices(1), 1)) / 5100, 0.25, 0.03);
}

}  // namespace
}  // namespace maze
