#include "maze/formats/maze_image.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/io/image_file.hpp"
#include "engine/io/text.hpp"

namespace maze {
namespace {

constexpr int kHalfBright = 128;

int brightnessOnWhite(glm::u8vec2 pixel) { return 255 - (255 - pixel.x) * pixel.y / 255; }

/// The largest tile, across and down, on whose edges every change from dark to light lies.
glm::ivec2 tileSizeOf(const BitPlane& dark) {
  glm::ivec2 tile(dark.size().width, dark.size().height);
  forEachWord(dark.size(), [&](Cell first) {
    const BitPlane::Word here = dark.word(first);
    if (first.row % tile.y != 0 && here != dark.word(neighbour(first, Side::North)))
      tile.y = std::gcd(tile.y, first.row);
    for (auto changes = here ^ dark.word(neighbour(first, Side::West)); changes != 0 && tile.x > 1;
         changes &= changes - 1) {
      tile.x = std::gcd(tile.x, first.column + std::countr_zero(changes));
    }
  });
  return tile;
}

}  // namespace

Maze readMazeImage(std::string_view bytes) {
  const engine::GreyImage image = engine::decodeGreyImage(bytes, kMaxGridSide);
  BitPlane dark({image.size.x, image.size.y});
  std::size_t greys = 0;
  forEachCell(dark.size(), [&](Cell cell) {
    const int brightness = brightnessOnWhite(image[{cell.column, cell.row}]);
    dark.set(cell, brightness < kHalfBright);
    greys += std::size_t{std::abs(brightness - kHalfBright) < 48};
  });
  if (greys > dark.size().count() / 10)
    throw engine::FormatError("a maze image must be black and white, but much of this one is in between");
  if (dark.count() == 0 || dark.count() == dark.size().count())
    throw engine::FormatError("the image is all light or all dark, so it holds no maze");

  const glm::ivec2 sides = tileSizeOf(dark);
  const int tile = std::gcd(sides.x, sides.y);
  BitPlane solid({image.size.x / tile, image.size.y / tile});
  forEachCell(solid.size(), [&](Cell cell) {
    solid.set(cell, dark.get({cell.column * tile, cell.row * tile}));
  });
  return {.grid = Grid::ofTiles(std::move(solid)), .layout = Layout::Tiles};
}

BitPlane readMask(std::string_view bytes, Size size, bool inverted) {
  const engine::GreyImage image = engine::decodeGreyImage(bytes, kMaxGridSide);
  const int channel =
      std::ranges::any_of(image.values, [](glm::u8vec2 pixel) { return pixel.y < kHalfBright; }) ? 1 : 0;
  BitPlane solid(size);
  forEachCell(size, [&](Cell cell) {
    const glm::ivec2 centre =
        (2 * glm::ivec2(cell.column, cell.row) + 1) * image.size / (2 * glm::ivec2(size.width, size.height));
    solid.set(cell, (image[centre][channel] < kHalfBright) != inverted);
  });
  return solid;
}

}  // namespace maze
