#include <fmt/format.h>

#include <algorithm>

#include "maze/formats/maze_reader.hpp"
#include "maze/formats/maze_text.hpp"

namespace maze {
namespace {

constexpr std::string_view kPosts = "+o";

bool isPost(char letter) { return letter == '+' || letter == 'o'; }

class PostsReader {
 public:
  explicit PostsReader(TextLines lines) : lines_(lines) {
    const std::string_view top = lines.front().text;
    indent_ = top.find_first_of(kPosts);
    pitch_ = top.find_first_of(kPosts, indent_ + 1) - indent_;
    if (pitch_ < 2 || (top.size() - 1 - indent_) % pitch_ != 0)
      throw engine::FormatError(lines.front().number, "the posts are not evenly spaced");
    if (lines.size() % 2 == 0 || lines.size() < 3)
      throw engine::FormatError(lines.back().number, "the maze must end with a line of posts");
    maze_.grid = Grid(checkedSize((top.size() - 1 - indent_) / pitch_, lines.size() / 2), Grid::Fill::Open);
    solid_ = BitPlane(maze_.grid.size());
    end_ = top.size();
  }

  Maze read() {
    int row = 0;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const TextLine& line = lines_[index];
      const bool ofPosts = index % 2 == 0;
      if (line.text.size() > end_)
        throw engine::FormatError(line.number, "the line is longer than the maze's first");
      if (ofPosts && line.text.size() < end_)
        throw engine::FormatError(line.number, "the line of posts is shorter than the first");
      if (const auto stray = line.text.find_first_not_of(" \t"); stray < indent_) refuse(line, stray);
      Cell cell{0, row};
      for (std::size_t at = indent_; at < line.text.size(); at += pitch_, ++cell.column) {
        ofPosts ? readBar(line, at, cell) : readCell(line, at, cell);
      }
      row += int{!ofPosts};
    }
    maze_.grid.setSolid(std::move(solid_));
    return std::move(maze_);
  }

 private:
  [[noreturn]] static void refuse(const TextLine& line, std::size_t at) {
    throw engine::FormatError(line.number, fmt::format("{} does not belong at column {}",
                                                       engine::excerpt(letterAt(line.text, at)), at + 1));
  }

  /// A post, which may be left out, and what follows it.
  void readBar(const TextLine& line, std::size_t at, Cell cell) {
    if (!isPost(line.text[at]) && std::string_view(" .-|").find(line.text[at]) == std::string_view::npos)
      refuse(line, at);
    for (const std::size_t end = std::min(at + pitch_, line.text.size()); ++at < end;) {
      if (line.text[at] == '-') {
        maze_.grid.setWall(cell, Side::North, true);
      } else if (line.text[at] != ' ') {
        refuse(line, at);
      }
    }
  }

  void readCell(const TextLine& line, std::size_t at, Cell cell) {
    if (line.text[at] == '|') {
      maze_.grid.setWall(cell, Side::West, true);
    } else if (line.text[at] != ' ') {
      refuse(line, at);
    }
    for (const std::size_t end = std::min(at + pitch_, line.text.size()); ++at < end;) {
      const char letter = line.text[at];
      if (letter == '#') {
        solid_.set(cell, true);
      } else if (letter != ' ' && letter != '.' && letter != '*' && !applyMark(letter, cell, line, maze_)) {
        refuse(line, at);
      }
    }
  }

  TextLines lines_;
  std::size_t indent_ = 0;
  std::size_t pitch_ = 0;
  std::size_t end_ = 0;
  Maze maze_;
  BitPlane solid_;
};

}  // namespace

bool startsPosts(TextLines lines) {
  const std::string_view top = engine::trimmed(lines.front().text);
  return top.size() >= 3 && isPost(top.front()) && isPost(top.back()) &&
         top.find_first_not_of("+o- ") == std::string_view::npos;
}

Maze readPosts(TextLines lines) { return PostsReader(lines).read(); }

void writePosts(std::ostream& out, const Maze& maze, const Progress& progress) {
  const Grid& grid = maze.grid;
  const Size size = grid.size();
  MarkWriter marks(maze);
  std::string line(4 * static_cast<std::size_t>(size.width) + 2, '\n');
  const auto fill = [&](int row, auto textOf) {
    for (int column = 0; column < size.width; ++column) {
      std::copy_n(textOf(Cell{column, row}), 4, &line[4 * static_cast<std::size_t>(column)]);
    }
  };
  for (int row = 0; row <= size.height; ++row) {
    reportShare(progress, row, size.height);
    fill(row, [&](Cell cell) { return grid.hasWall(cell, Side::North) ? "+---" : "+   "; });
    line[line.size() - 2] = '+';
    out << line;
    if (row == size.height) break;
    fill(row, [&](Cell cell) {
      constexpr std::array kCells{"    ", "|   ", " ###", "|###"};
      return kCells[std::size_t{grid.hasWall(cell, Side::West)} + 2 * std::size_t{grid.isSolid(cell)}];
    });
    line[line.size() - 2] = grid.hasWall({size.width, row}, Side::West) ? '|' : ' ';
    marks.forRow(row, [&](std::size_t column, char letter) {
      line[4 * column + (line[4 * column + 2] == ' ' ? 2 : 1)] = letter;
    });
    out << line;
  }
}

}  // namespace maze
