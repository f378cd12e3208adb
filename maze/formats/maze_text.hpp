#pragma once

#include <ostream>
#include <span>

#include "engine/io/text.hpp"
#include "maze/core/maze.hpp"
#include "maze/core/progress.hpp"

namespace maze {

struct TextLine {
  /// Without blanks at its end.
  std::string_view text;
  std::size_t number = 0;
};
/// Never empty, and the last is not blank.
using TextLines = std::span<const TextLine>;

// For each text format: whether the lines start like it, a reader that throws `engine::FormatError`, and
// a writer whose output reads back unchanged.

/// `+---+` and `|`.
bool startsPosts(TextLines lines);
Maze readPosts(TextLines lines);
void writePosts(std::ostream& out, const Maze& maze, const Progress& progress);

/// One character a tile.
bool startsBlocks(TextLines lines);
Maze readBlocks(TextLines lines);
void writeBlocks(std::ostream& out, const Maze& maze, const Progress& progress);

bool startsMovingAi(TextLines lines);
Maze readMovingAi(TextLines lines);

/// One digit of wall flags a cell.
bool startsHex(TextLines lines);
Maze readHex(TextLines lines);
void writeHex(std::ostream& out, const Maze& maze, const Progress& progress);
/// The walls alone: a solid cell comes back as a walled-in one.
Grid readHexWalls(TextLines lines);
std::string hexRow(const Grid& grid, int row);

/// The whole UTF-8 character that starts at `at`.
std::string_view letterAt(std::string_view text, std::size_t at);

/// Takes S and A as the start, and G, E and B as goals. False for any other letter.
bool applyMark(char letter, Cell cell, const TextLine& line, Maze& maze);

/// Calls `write(column, letter)` for the goals and the start in a row. Take the rows in order.
class MarkWriter {
 public:
  explicit MarkWriter(const Maze& maze);

  template <class Write>
  void forRow(int row, Write&& write) {
    for (; next_ < marks_.size() && marks_[next_].first.row == row; ++next_) {
      write(static_cast<std::size_t>(marks_[next_].first.column), marks_[next_].second);
    }
  }

 private:
  std::vector<std::pair<Cell, char>> marks_;
  std::size_t next_ = 0;
};

}  // namespace maze
