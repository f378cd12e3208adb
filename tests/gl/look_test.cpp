#include <gtest/gtest.h>

#include <algorithm>

#include "engine/io/image_file.hpp"
#include "engine/io/output_file.hpp"
#include "maze/app/commands/offscreen.hpp"
#include "maze/formats/maze_reader.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/studio.hpp"

namespace maze {
namespace {

struct Shot {
  std::string name;
  std::vector<std::string> options;
};

class Reference : public testing::TestWithParam<Shot> {};

// Shrinking hides how drivers differ in filtering and edges. To accept a new look, copy the picture that a
// failure leaves in the build folder over the one in tests/data.
TEST_P(Reference, LooksAsItDid) {
  Settings settings = support::settingsOf(GetParam().options);
  settings.camera.resolution = {512, 288};
  Offscreen offscreen(settings);
  const engine::Image picture =
      support::shrunk(offscreen.renderer().capture(offscreen.scene(), offscreen.request(Quality::Low)), 4);
  const std::string file = GetParam().name + ".png";
  const auto [mean, visible] = support::compare(
      picture, engine::decodeImage(support::Scratch().read(support::projectFile("tests/data") / file), 128));
  EXPECT_LT(mean, 2.5);
  EXPECT_LT(visible, 0.03);
  if (HasFailure()) engine::writeFile(file, engine::encodePng(picture));
}

INSTANTIATE_TEST_SUITE_P(, Reference,
                         testing::ValuesIn(std::vector<Shot>{
                             {"stone", {"--view=skim", "--quality=high"}},
                             {"hedge", {"--theme=hedge", "--size=6", "--layout=tiles", "--solution"}},
                             {"iron", {"--theme=iron", "--view=corridor", "--sun=100,25"}},
                             {"night", {"--theme=brick", "--view=entrance", "--night"}},
                             {"heat", {"--size=200x110", "--view=top", "--heat-map"}}}),
                         [](const auto& about) { return about.param.name; });

TEST(Shadows, FallFromWallsOutOfViewAndAFenceCastsBars) {
  support::Scratch scratch;
  support::Studio studio;
  studio.show(readMaze("+-+-+-+\n\n+ + + +\n\n+ + + +"));
  const auto litShare = [&](const std::string& wall, double azimuth) {
    studio.show(KitSpec{.walls = {scratch.write("wall.obj", wall)}, .flatFloor = true});
    const engine::Image floor =
        studio.picture({{{{3, 1.2, 1}, 0, -90}, {64, 64}}, {Quality::Low, {azimuth, 25}}});
    return static_cast<double>(
               std::ranges::count_if(floor.values, [](engine::Pixel pixel) { return pixel.r > 175; })) /
           (64 * 64);
  };
  EXPECT_GT(litShare(support::slabObj(), 180), 0.99);
  EXPECT_LT(litShare(support::slabObj(), 0), 0.01);
  EXPECT_NEAR(litShare(support::fenceObj(), 0), 0.7, 0.15);
}

TEST(Beacons, StandBehindDistantWallsAndShowOverThem) {
  support::Studio studio;
  studio.show(KitSpec{});
  const auto pictureOf = [&](const Grid& grid, std::optional<Cell> start, double eyeHeight) {
    studio.show(Maze{.grid = grid, .start = start});
    return studio.picture({{{{21, eyeHeight, 240}, 0, 0}, {160, 90}, 6}, {Quality::Low}});
  };
  const auto rowsLit = [&](const Grid& grid, double eyeHeight) {
    const engine::Image with = pictureOf(grid, Cell{10, 10}, eyeHeight);
    const engine::Image without = pictureOf(grid, std::nullopt, eyeHeight);
    int rows = 0;
    for (int row = 0; row < with.size.y; ++row) rows += int{with[{80, row}] != without[{80, row}]};
    return rows;
  };
  // A wall is 10 rows high from here.
  for (const double eyeHeight : {1.7, 4.0}) {
    const int inTheOpen = rowsLit(Grid({20, 20}, Grid::Fill::Open), eyeHeight);
    EXPECT_NEAR(rowsLit(Grid({20, 20}, Grid::Fill::Walled), eyeHeight), inTheOpen - 10, 2) << eyeHeight;
  }
}

}  // namespace
}  // namespace maze
