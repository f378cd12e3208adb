#include <fmt/format.h>

#include <algorithm>

#include "maze/formats/maze_reader.hpp"
#include "maze/formats/maze_text.hpp"

namespace maze {
namespace {

bool isWallLetter(std::string_view letter) {
  return letter == "#" || letter == "%" || letter == "@" || letter == "*" || letter == "\u2588";
}

bool isFloorLetter(std::string_view letter) { return letter == " " || letter == "." || letter == "\u00A0"; }

/// Calls `visit(letter, column)`, and returns the number of letters.
template <class Visit>
std::size_t forEachLetter(std::string_view text, Visit&& visit) {
  std::size_t column = 0;
  for (std::size_t at = 0; at < text.size(); ++column) {
    const std::string_view letter = letterAt(text, at);
    visit(letter, column);
    at += letter.size();
  }
  return column;
}

}  // namespace

bool startsBlocks(TextLines lines) {
  // A title may hold walls and marks too, as "## Maze A" does, but also a word or little else.
  std::size_t walls = 0;
  std::size_t marks = 0;
  std::size_t others = 0;
  std::size_t wordLength = 0;
  bool hasWord = false;
  forEachLetter(lines.front().text, [&](std::string_view letter, std::size_t) {
    const bool plain = isWallLetter(letter) || isFloorLetter(letter);
    const bool mark = letter == "." || letter.find_first_of("SAGEB") == 0;
    walls += std::size_t{isWallLetter(letter)};
    marks += std::size_t{mark};
    others += std::size_t{!plain && !mark};
    wordLength = plain ? 0 : wordLength + 1;
    hasWord = hasWord || (wordLength > 2 && others > 0);
  });
  if (hasWord || walls > 0) return !hasWord && walls > 2 * others;
  // Without a border, the first row may be all floor and marks.
  return others == 0 && marks > 0 && (lines.size() == 1 || !lines[1].text.empty());
}

Maze readBlocks(TextLines lines) {
  std::size_t width = 0;
  for (const TextLine& line : lines)
    width = std::max(width, forEachLetter(line.text, [](std::string_view, std::size_t) {}));
  BitPlane solid(checkedSize(width, lines.size()));
  Maze maze{.layout = Layout::Tiles};
  std::string_view wall;
  int row = 0;
  for (const TextLine& line : lines) {
    forEachLetter(line.text, [&](std::string_view letter, std::size_t column) {
      const Cell cell{static_cast<int>(column), row};
      if (wall.empty() && isWallLetter(letter)) wall = letter;
      if (letter == wall) return solid.set(cell, true);
      if (isFloorLetter(letter) || applyMark(letter.front(), cell, line, maze)) return;
      const std::string cause =
          isWallLetter(letter)
              ? fmt::format("could be a wall or a mark, since the other walls are '{}'", wall)
              : "is not a wall (# % @ *), floor (blank or .), start (S A) or goal (G E B)";
      throw engine::FormatError(
          line.number, fmt::format("{} at column {} {}", letter == "\t" ? "the tab" : engine::excerpt(letter),
                                   column + 1, cause));
    });
    ++row;
  }
  maze.grid = Grid::ofTiles(std::move(solid));
  return maze;
}

void writeBlocks(std::ostream& out, const Maze& maze, const Progress& progress) {
  const Size size = maze.grid.size();
  MarkWriter marks(maze);
  // Readers drop blank lines and blank line ends, so an edge that has nothing else gets a dot.
  bool eastIsBlank = true;
  for (int row = 0; row < size.height; ++row)
    eastIsBlank = eastIsBlank && !maze.grid.isSolid({size.width - 1, row});
  std::string line(static_cast<std::size_t>(size.width), ' ');
  for (int row = 0; row < size.height; ++row) {
    reportShare(progress, row, size.height);
    int column = 0;
    for (char& letter : line) letter = maze.grid.isSolid({column++, row}) ? '#' : ' ';
    if ((row == 0 || row == size.height - 1) && (eastIsBlank || line.find('#') == std::string::npos))
      line.back() = '.';
    marks.forRow(row, [&](std::size_t at, char letter) { line[at] = letter; });
    out << line << '\n';
  }
}

}  // namespace maze
