#include "maze/formats/maze_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/io/image_file.hpp"
#include "maze/core/doors.hpp"
#include "maze/formats/maze_image.hpp"
#include "maze/formats/maze_json.hpp"
#include "maze/formats/maze_text.hpp"

namespace maze {
namespace {

Maze readText(std::string_view bytes) {
  constexpr std::size_t kMostLines = 2 * kMaxGridSide + 100;
  constexpr std::size_t kMostTitleLines = 8;
  std::vector<TextLine> lines;
  engine::LineReader reader(bytes);
  while (const auto line = reader.next()) {
    if (reader.number() > kMostLines)
      throw engine::FormatError(reader.number(), "this is more lines than the largest maze has");
    lines.push_back({engine::trimmedEnd(*line), reader.number()});
  }
  while (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  if (lines.empty()) throw engine::FormatError("the file is empty");

  std::size_t titles = 0;
  for (TextLines rest = lines; !rest.empty() && titles <= kMostTitleLines; rest = rest.subspan(1)) {
    if (startsMovingAi(rest)) return readMovingAi(rest);
    if (startsPosts(rest)) return readPosts(rest);
    if (startsHex(rest)) return readHex(rest);
    if (startsBlocks(rest)) return readBlocks(rest);
    titles += std::size_t{!rest.front().text.empty()};
  }
  throw engine::FormatError(
      1, "no maze starts here; expected walls drawn with +---+ or #, hex digits, or a Moving AI map");
}

}  // namespace

Size checkedSize(std::size_t width, std::size_t height) {
  if (width == 0 || height == 0) throw engine::FormatError("the maze has no cells");
  if (width > kMaxGridSide || height > kMaxGridSide) {
    throw engine::FormatError(
        fmt::format("the maze is {}x{}; the limit is {} a side", width, height, kMaxGridSide));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Maze readMaze(std::string_view bytes) {
  if (engine::looksLikeJson(bytes)) return mazeFromJson(parseJson(bytes));
  Maze maze = engine::looksLikeImage(bytes) ? readMazeImage(bytes) : readText(bytes);
  findEndsAtGaps(maze);
  return maze;
}

}  // namespace maze
