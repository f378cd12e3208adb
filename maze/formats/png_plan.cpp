#include <algorithm>

#include "engine/io/image_file.hpp"
#include "maze/formats/maze_text.hpp"
#include "maze/formats/plan.hpp"

namespace maze {
namespace {

enum Ink : std::uint8_t { kPaper, kWallInk, kOutsideInk, kPathInk, kStartInk, kGoalInk };
constexpr std::array<engine::Pixel, 6> kPalette{{{255, 255, 255, 255},
                                                 {0, 0, 0, 255},
                                                 {221, 221, 221, 255},
                                                 {47, 125, 225, 255},
                                                 {26, 152, 80, 255},
                                                 {215, 48, 39, 255}}};

/// Paints one row of pixels of a grid's lines, which are `width` wide and start at multiples of `pitch`.
void paintLines(const Grid& grid, int y, int pitch, int width, Ink ink, std::span<std::uint8_t> pixels) {
  if (y < 0) return;
  const int row = y / pitch;
  const bool onLine = y % pitch < width;
  for (int column = 0; column <= grid.size().width; ++column) {
    const Cell cell{column, row};
    const bool alongX = onLine && grid.hasWall({cell, Axis::X});
    if (alongX || grid.hasWall({cell, Axis::Z}) ||
        (onLine && grid.hasWall({neighbour(cell, Side::North), Axis::Z}))) {
      std::fill_n(pixels.begin() + std::ptrdiff_t{column} * pitch, width + (alongX ? pitch : 0), ink);
    }
  }
}

/// Paints one row of pixels of a cell's mark: a disc for the start, and a square for a goal.
void paintMark(char letter, int y, int pitch, int wall, std::span<std::uint8_t> pixels) {
  for (int x = wall; x < pitch; ++x) {
    const glm::dvec2 off = glm::abs(glm::dvec2(x, y) - (pitch + wall - 1) / 2.0) / (0.32 * pitch + 0.1);
    if ((letter == 'S' ? glm::length(off) : std::max(off.x, off.y)) > 1) continue;
    pixels[static_cast<std::size_t>(x)] = letter == 'S' ? kStartInk : kGoalInk;
  }
}

}  // namespace

void writePngPlan(std::ostream& out, const Maze& maze, const Path* solution, const Progress& progress) {
  const Size size = maze.grid.size();
  const bool tiled = maze.layout == Layout::Tiles;
  const int pitch = std::clamp(2400 / std::max(size.width, size.height), 2, 120);
  const int wall = tiled ? 0 : std::max(1, pitch / 7);
  const int path = std::max(1, pitch * 2 / 7);
  const int pathOffset = (pitch + wall - path) / 2;
  const Grid pathLines = solution != nullptr ? solution->asLines(size) : Grid();
  const glm::ivec2 pixels = (glm::ivec2(size.width, size.height) + 2) * pitch + wall;

  MarkWriter marks(maze);
  std::vector<std::pair<std::size_t, char>> marksInRow;
  engine::writeIndexedPng(out, pixels, kPalette, [&](int y, std::span<std::uint8_t> row) {
    reportShare(progress, y, pixels.y);
    std::ranges::fill(row, kPaper);
    if ((y -= pitch) < 0) return;
    const std::span<std::uint8_t> inside = row.subspan(static_cast<std::size_t>(pitch));
    for (int column = 0; !maze.grid.solid().empty() && column < size.width; ++column) {
      if (maze.grid.isSolid({column, y / pitch}))
        std::fill_n(inside.begin() + std::ptrdiff_t{column} * pitch, pitch, tiled ? kWallInk : kOutsideInk);
    }
    if (!tiled) paintLines(maze.grid, y, pitch, wall, kWallInk, inside);
    paintLines(pathLines, y - pathOffset, pitch, path, kPathInk,
               inside.subspan(static_cast<std::size_t>(pathOffset)));

    if (y % pitch == 0) marksInRow.clear();
    marks.forRow(y / pitch,
                 [&](std::size_t column, char letter) { marksInRow.emplace_back(column, letter); });
    for (const auto& [column, letter] : marksInRow)
      paintMark(letter, y % pitch, pitch, wall, inside.subspan(column * static_cast<std::size_t>(pitch)));
  });
}

}  // namespace maze
