#include <gtest/gtest.h>

#include "maze/core/generate.hpp"
#include "maze/scene/viewpoints.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/studio.hpp"

namespace maze {
namespace {

constexpr glm::ivec2 kSmall{160, 90};

TEST(FarField, IsAboutAsTrueAsInstancesFromEveryAngle) {
  support::Studio studio;
  studio.show(KitSpec{.theme = Theme::Brick, .flatFloor = true});
  for (const Layout layout : {Layout::Walls, Layout::Tiles}) {
    const Maze maze =
        generate({.size = layout == Layout::Walls ? Size{48, 48} : Size{24, 24}, .layout = layout}).maze;
    studio.show(maze);
    const Viewpoints viewpoints(maze, studio.kit(), {.viewport = kSmall});
    const std::vector<engine::Camera> cameras{viewpoints.overview(30),
                                              viewpoints.top(),
                                              viewpoints.first(View::Skim),
                                              {{{-60, 4, 50}, 80, -3}, kSmall},
                                              {{{-200, 1.7, 50}, 88, 0}, kSmall, 6},
                                              {{{48, 400, 48}, 0, -90}, kSmall}};
    for (const engine::Camera& camera : cameras) {
      for (const Quality quality : {Quality::Plain, Quality::Low}) {
        const engine::Image truth = studio.truth({camera, {quality}});
        const double instanced =
            support::compare(studio.picture({camera, {quality}, Techniques::bruteForce()}), truth).mean;
        EXPECT_LT(support::compare(studio.picture({camera, {quality}}), truth).mean, 1.15 * instanced + 1)
            << camera.pose.position.y;
      }
    }
  }
}

TEST(FarField, AFenceKeepsItsPostsAndItsOpenTop) {
  support::Studio studio;
  studio.show(KitSpec{.theme = Theme::Iron});
  studio.show(generate({.size = {24, 24}}).maze);
  const FrameRequest skim{{{{24, 8, 50}, 20, -20}, kSmall}, {Quality::Low}};
  const engine::Image truth = support::shrunk(studio.truth(skim), 2);
  EXPECT_LT(support::compare(support::shrunk(studio.picture(skim), 2), truth).mean, 12);
}

TEST(FarField, ShowsFencesAndArchesAsTrulyAsInstancesDo) {
  support::Scratch scratch;
  support::Studio studio;
  const KitSpec loaded{.walls = {scratch.write("fence.obj", support::fenceObj()),
                                 scratch.write("arch.obj", support::archObj())}};
  const std::vector<Recipe> recipes{{.size = {24, 24}},
                                    {.size = {24, 24}, .rooms = 4, .roomSize = 14},
                                    {.size = {12, 12}, .layout = Layout::Tiles}};
  // Far enough off for the far field to draw most or all. The last two look in from outside.
  const std::vector<engine::Camera> cameras{{{{24, 40, 70}, 10, -42}, kSmall, 25},
                                            {{{24, 70, 24}, 30, -90}, kSmall, 36},
                                            {{{-40, 14, 30}, 85, -12}, kSmall, 12},
                                            {{{-60, 1.7, 20}, 95, 0}, kSmall, 8}};
  for (const KitSpec& spec : {KitSpec{.theme = Theme::Iron}, loaded}) {
    studio.show(spec);
    for (const Recipe& recipe : recipes) {
      studio.show(generate(recipe).maze);
      for (const engine::Camera& camera : cameras) {
        const FrameRequest request{camera, {Quality::Low}};

        const engine::Image truth = studio.truth(request);
        const double instanced =
            support::compare(studio.picture({camera, request.look, Techniques::bruteForce()}), truth).mean;
        EXPECT_LT(support::compare(studio.picture(request), truth).mean, instanced + 1.5)
            << camera.pose.position.y;
      }
    }
  }
}

TEST(FarField, KeepsTheTopsOfTallVariantsAmongLowOnes) {
  support::Scratch scratch;
  support::Studio studio;
  studio.show(KitSpec{.walls = {scratch.write("tall.obj", support::slabObj(2.4F, 0.4F)),
                                scratch.write("low.obj", support::slabObj(0.8F, 0.4F))}});
  studio.show(generate({.size = {24, 24}}).maze);
  const FrameRequest outside{{{{-100, 0.8, 24}, 90, 0}, kSmall, 4}, {Quality::Plain}};
  const auto skyline = [](const engine::Image& picture) {
    int row = 0;
    while (picture[{80, row}].b > 150) ++row;
    return row;
  };
  EXPECT_NEAR(skyline(studio.picture(outside)), skyline(studio.truth(outside)), 2);
}

TEST(FarField, ASlowClimbShowsNoPop) {
  support::Studio studio;
  studio.show(generate({.size = {400, 400}}).maze);
  for (const Theme theme : {Theme::Stone, Theme::Iron}) {
    studio.show(KitSpec{.theme = theme});
    // A pop would make one step stand out from those round it. Blocks of pixels hide the mere motion.
    std::vector<double> steps;
    engine::Image before;
    for (int frame = 0; frame <= 240; ++frame) {
      const double height = 5 * std::pow(1.02, frame);
      const engine::Image now = support::shrunk(
          studio.picture({{{{400, height, 400 + height}, 0, -45}, kSmall}, {Quality::Low}}), 10);
      if (frame > 0) steps.push_back(support::compare(now, before).mean);
      before = now;
    }
    for (std::size_t step = 1; step + 1 < steps.size(); ++step)
      EXPECT_LT(steps[step], 1.4 * std::max(steps[step - 1], steps[step + 1]) + 0.15) << step;
  }
}

TEST(FarField, ThirtyTwoKilometresOutLooksAsTheOriginDoes) {
  support::Studio studio;
  studio.show(KitSpec{.theme = Theme::Iron, .flatFloor = true});
  const auto eastEndOf = [&](int width) {
    studio.show(Maze{Grid({width, 40}, Grid::Fill::Walled)});
    return studio.picture({{{{2.0 * width - 100.3, 9, 40.7}, 90, -20}, {320, 180}}, {Quality::Plain}});
  };
  EXPECT_LT(support::compare(eastEndOf(kMaxSide), eastEndOf(128)).mean, 1);
}

}  // namespace
}  // namespace maze
