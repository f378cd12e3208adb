#include <gtest/gtest.h>

#include "maze/core/generate.hpp"
#include "maze/scene/viewpoints.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/studio.hpp"

namespace maze {
namespace {

/// Often in the awkward places: on grid lines, in walls, outside, and looking along an axis.
engine::Pose awkwardPose(Random& random, Size size) {
  const auto coordinate = [&](int cells) {
    const double line = 2.0 * (random.below(cells + 3) - 1);
    return line + std::array{0.0, 0.05, 1.0, support::between(random, 0, 2)}[random.below(4U)];
  };
  const double height = std::array{0.3, 1.6, support::between(random, -0.2, 3.2)}[random.below(3U)];
  return {{coordinate(size.width), height, coordinate(size.height)},
          random.coin() ? 45.0 * random.below(8) : support::between(random, 0, 360),
          random.chance(0.15) ? 180.0 * random.below(2) - 90 : support::between(random, -30, 30)};
}

struct WallCase {
  std::string name;
  /// None for the default theme.
  std::vector<std::string> objs;
  bool posts = true;
};

class Culling : public testing::TestWithParam<WallCase> {};

TEST_P(Culling, NeverChangesThePicture) {
  support::Scratch scratch;
  support::Studio studio;
  KitSpec spec{.posts = GetParam().posts, .flatFloor = true};
  std::size_t seed = 0;
  for (const std::string& obj : GetParam().objs) {
    spec.walls.push_back(scratch.write(std::to_string(spec.walls.size()) + ".obj", obj));
    seed += obj.size();
  }
  studio.show(spec);
  Random random(static_cast<Seed>(seed));
  for (int round = 0; round < 10; ++round) {
    const Maze maze = generate(support::randomRecipe(random, 7)).maze;
    studio.show(maze);
    for (int pose = 0; pose < 20; ++pose) {
      FrameRequest request{
          {awkwardPose(random, maze.grid.size()), {160, 90}, support::between(random, 30, 120)},
          {Quality::Plain},
          Techniques::bruteForce()};
      const engine::Image everything = studio.picture(request);
      request.techniques.frustumCulling = request.techniques.occlusionCulling = true;
      // Faces that coincide may be drawn in another order, which changes a pixel or two.
      ASSERT_LE(support::compare(studio.picture(request), everything).visible * 160 * 90, 3)
          << "round " << round << ", pose " << pose;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Culling,
                         testing::ValuesIn(std::vector<WallCase>{
                             {"Theme", {}},
                             {"Slab", {support::slabObj()}},
                             {"SlabWithoutPosts", {support::slabObj(2.4F, 0.05F)}, false},
                             {"Thick", {support::slabObj(3, 0.9F)}},
                             {"LowHedge", {support::slabObj(0.5F, 0.4F)}},
                             {"Fence", {support::fenceObj()}},
                             {"Arch", {support::archObj()}},
                             {"Staggered", {support::staggeredObj()}},
                             {"ThickArch", {support::archObj(1.1F)}},
                             {"Mixed",
                              {support::slabObj(), support::archObj(), support::slabObj(1.8F, 0.3F)}}}),
                         [](const auto& about) { return about.param.name; });

TEST(Visibility, ACorridorOfAHugeMazeTakesAHandfulOfInstances) {
  support::Studio studio;
  const Maze maze = generate({.size = {1500, 1500}}).maze;
  studio.show(KitSpec{});
  studio.show(maze);
  for (const engine::Camera& camera :
       Viewpoints(maze, studio.kit(), {.viewport = {320, 180}}).spread(View::Corridor)) {
    EXPECT_LT(studio.measure({camera, {Quality::Plain}}).instances, 120);
  }
}

TEST(Visibility, SolidVariantsAndStoutPostsHideWhatWallsWithHolesDoNot) {
  support::Scratch scratch;
  support::Studio studio;
  const Maze maze = generate({.size = {100, 100}}).maze;
  studio.show(maze);
  const KitSpec mixed{
      .walls = {scratch.write("slab.obj", support::slabObj()), scratch.write("arch.obj", support::archObj())},
      .weights = {4, 1},
      .posts = false};
  for (const KitSpec& spec : {mixed, KitSpec{.walls = {scratch.write("gate.obj", support::archObj(1.1F))}}}) {
    studio.show(spec);
    FrameRequest request{Viewpoints(maze, studio.kit(), {.viewport = {640, 360}}).first(View::Corridor),
                         {Quality::Plain}};
    const std::size_t culled = studio.measure(request).instances;
    request.techniques.occlusionCulling = false;
    EXPECT_LT(2 * culled, studio.measure(request).instances);
  }
}

}  // namespace
}  // namespace maze
