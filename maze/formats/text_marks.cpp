#include <algorithm>
#include <bit>

#include "maze/formats/maze_text.hpp"

namespace maze {

std::string_view letterAt(std::string_view text, std::size_t at) {
  return text.substr(
      at, static_cast<std::size_t>(std::max(1, std::countl_one(static_cast<unsigned char>(text[at])))));
}

bool applyMark(char letter, Cell cell, const TextLine& line, Maze& maze) {
  if (letter == 'S' || letter == 'A') {
    if (maze.start) throw engine::FormatError(line.number, "this marks a second start");
    maze.start = cell;
    return true;
  }
  if (letter != 'G' && letter != 'E' && letter != 'B') return false;
  maze.goals.push_back(cell);
  return true;
}

MarkWriter::MarkWriter(const Maze& maze) {
  for (const Cell goal : maze.goals) marks_.emplace_back(goal, 'G');
  if (maze.start) marks_.emplace_back(*maze.start, 'S');
  std::erase_if(marks_, [&](const auto& mark) { return maze.grid.isSolid(mark.first); });
  std::ranges::stable_sort(marks_, {}, [](const auto& mark) { return mark.first.row; });
}

}  // namespace maze
