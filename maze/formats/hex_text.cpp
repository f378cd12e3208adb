#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "maze/formats/maze_reader.hpp"
#include "maze/formats/maze_text.hpp"

namespace maze {
namespace {

constexpr unsigned kNotHex = 16;

constexpr std::array<std::uint8_t, 256> kDigitValues = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(kNotHex);
  for (std::uint8_t value = 0; value < kNotHex; ++value) {
    values[static_cast<unsigned char>("0123456789abcdef"[value])] =
        values[static_cast<unsigned char>("0123456789ABCDEF"[value])] = value;
  }
  return values;
}();

unsigned digitValue(char digit) { return kDigitValues[static_cast<unsigned char>(digit)]; }

/// For each `Side`, which of up to 64 cells have a wall there.
std::array<BitPlane::Word, 4> wallWords(const TextLine& line, std::size_t first) {
  std::array<BitPlane::Word, 4> words{};
  const std::string_view digits = line.text.substr(first, BitPlane::kWordBits);
  for (std::size_t at = 0; at < digits.size(); ++at) {
    const unsigned flags = digitValue(digits[at]);
    if (flags == kNotHex)
      throw engine::FormatError(line.number, engine::excerpt(letterAt(digits, at)) + " is not a hex digit");
    for (std::size_t side = 0; side < words.size(); ++side)
      words[side] |= BitPlane::Word{flags >> side & 1U} << at;
  }
  return words;
}

BitPlane walledInCells(const Grid& grid) {
  BitPlane cells(grid.size());
  forEachWord(grid.size(), [&](Cell first) {
    BitPlane::Word all = ~BitPlane::Word{0};
    for (const Side side : kSides) all &= grid.walls(edgeOf(first, side).axis).word(edgeOf(first, side).cell);
    cells.setWord(first, all);
  });
  return cells;
}

}  // namespace

bool startsHex(TextLines lines) {
  const std::string_view top = lines.front().text;
  const auto isHex = [](std::string_view text) {
    return std::ranges::none_of(text, [](char digit) { return digitValue(digit) == kNotHex; });
  };
  // A title such as "2024" is hex too, but not as long as the rows below it.
  const bool isTitle = lines.size() > 1 && lines[1].text.size() != top.size() &&
                       (lines.size() == 2 ? !isHex(lines[1].text) : lines[2].text.size() != top.size());
  return !top.empty() && isHex(top) && !isTitle;
}

Grid readHexWalls(TextLines lines) {
  const std::size_t width = lines.front().text.size();
  Grid grid(checkedSize(width, lines.size()), Grid::Fill::Open);
  for (const TextLine& line : lines) {
    if (line.text.size() != width) {
      throw engine::FormatError(
          line.number, fmt::format("this row has {} cells, but the first has {}", line.text.size(), width));
    }
  }
  forEachWord(grid.size(), [&](Cell first) {
    const TextLine& line = lines[static_cast<std::size_t>(first.row)];
    const auto [north, east, south, west] = wallWords(line, static_cast<std::size_t>(first.column));
    const int count = std::min(BitPlane::kWordBits, grid.size().width - first.column);
    const BitPlane::Word westByNeighbours =
        east << 1U | (first.column == 0 ? west & 1U : grid.walls(Axis::Z).word(first) & 1U);
    const BitPlane::Word disputed = ((west ^ westByNeighbours) & BitPlane::lowBits(count)) |
                                    (first.row == 0 ? 0 : north ^ grid.walls(Axis::X).word(first));
    if (disputed != 0) {
      throw engine::FormatError(
          line.number,
          fmt::format("cell {} of this row and its neighbour disagree about the wall between them",
                      first.column + std::countr_zero(disputed) + 1));
    }
    grid.walls(Axis::X).setWord(first, north);
    grid.walls(Axis::X).setWord(neighbour(first, Side::South), south);
    grid.walls(Axis::Z).setWord(first, west);
    grid.setWall({first.column + count - 1, first.row}, Side::East, (east >> (count - 1) & 1U) != 0);
  });
  return grid;
}

Maze readHex(TextLines lines) {
  Maze maze{.grid = readHexWalls(lines)};
  // If no wall stands but round walled-in cells, those were solid tiles.
  BitPlane solid = walledInCells(maze.grid);
  if (const std::size_t count = solid.count(); count == 0 || count == maze.grid.size().count()) return maze;
  Grid tiles = Grid::ofTiles(solid);
  Grid merged = maze.grid;
  merged.setSolid(std::move(solid));
  if (merged == tiles) maze = {.grid = std::move(tiles), .layout = Layout::Tiles};
  return maze;
}

std::string hexRow(const Grid& grid, int row) {
  std::string digits(static_cast<std::size_t>(grid.size().width), '0');
  for (std::size_t column = 0; column < digits.size(); column += BitPlane::kWordBits) {
    const Cell first{static_cast<int>(column), row};
    const auto walled = [&](Side side) {
      return grid.walls(edgeOf(first, side).axis).word(edgeOf(first, side).cell) | grid.solid().word(first);
    };
    const std::array words{walled(Side::North), walled(Side::East), walled(Side::South), walled(Side::West)};
    for (std::size_t at = 0; at < std::min<std::size_t>(BitPlane::kWordBits, digits.size() - column); ++at) {
      std::size_t flags = 0;
      for (std::size_t side = 0; side < words.size(); ++side) flags |= (words[side] >> at & 1U) << side;
      digits[column + at] = "0123456789abcdef"[flags];
    }
  }
  return digits;
}

void writeHex(std::ostream& out, const Maze& maze, const Progress& progress) {
  for (int row = 0; row < maze.grid.size().height; ++row) {
    reportShare(progress, row, maze.grid.size().height);
    out << hexRow(maze.grid, row) << '\n';
  }
}

}  // namespace maze
