#include <fmt/format.h>

#include "maze/formats/maze_reader.hpp"
#include "maze/formats/maze_text.hpp"

namespace maze {

bool startsMovingAi(TextLines lines) {
  return lines.front().text.starts_with("type octile") || lines.front().text.starts_with("type tile");
}

Maze readMovingAi(TextLines lines) {
  std::size_t width = 0;
  std::size_t height = 0;
  const std::size_t lastLine = lines.back().number;
  for (lines = lines.subspan(1); !lines.empty() && lines.front().text != "map"; lines = lines.subspan(1)) {
    std::string_view value = lines.front().text;
    const std::string_view key = engine::takeWord(value);
    const auto number = engine::parseNumber<std::size_t>(value);
    if (!number || (key != "width" && key != "height")) {
      throw engine::FormatError(lines.front().number, "expected 'height N', 'width N' or 'map'");
    }
    (key == "width" ? width : height) = *number;
  }
  const Size size = checkedSize(width, height);
  if (lines.size() != height + 1) {
    throw engine::FormatError(lastLine, fmt::format("the header gives {} rows, but the map has {}", height,
                                                    lines.empty() ? 0 : lines.size() - 1));
  }
  BitPlane solid(size);
  Cell cell;
  for (const TextLine& line : lines.subspan(1)) {
    if (line.text.size() != width) {
      throw engine::FormatError(line.number, fmt::format("the header gives {} columns, but this row has {}",
                                                         width, line.text.size()));
    }
    if (const auto stray = line.text.find_first_not_of(".GS@OTW"); stray != std::string_view::npos) {
      throw engine::FormatError(line.number, fmt::format("{} is not a Moving AI terrain",
                                                         engine::excerpt(letterAt(line.text, stray))));
    }
    for (const char letter : line.text) {
      solid.set(cell, letter != '.' && letter != 'G' && letter != 'S');
      ++cell.column;
    }
    cell = {0, cell.row + 1};
  }
  return {.grid = Grid::ofTiles(std::move(solid)), .layout = Layout::Tiles};
}

}  // namespace maze
