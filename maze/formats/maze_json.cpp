#include "maze/formats/maze_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "maze/formats/maze_text.hpp"

namespace maze {
namespace {

constexpr std::string_view kMazeFormat = "mazeview-maze";
constexpr int kMazeVersion = 1;

/// The strings in `document[key]`, numbered from 1.
std::vector<TextLine> rowsOf(const nlohmann::json& document, const char* key) {
  std::vector<TextLine> rows;
  const auto found = document.find(key);
  if (found != document.end() && found->is_array()) {
    for (const nlohmann::json& row : *found) {
      if (row.is_string()) rows.push_back({row.get_ref<const std::string&>(), rows.size() + 1});
    }
  }
  if (rows.empty() || rows.size() != found->size())
    throw engine::FormatError(fmt::format("\"{}\" must be a list of strings", key));
  return rows;
}

Cell cellFrom(const nlohmann::json& pair, Size size) {
  const auto within = [](const nlohmann::json& number, int count) {
    return number.is_number() && number >= 0 && number < count && number == number.get<int>();
  };
  if (!pair.is_array() || pair.size() != 2 || !within(pair[0], size.width) || !within(pair[1], size.height)) {
    throw engine::FormatError("a start or goal must be [column, row] within the maze");
  }
  return {pair[0].get<int>(), pair[1].get<int>()};
}

BitPlane solidFrom(const std::vector<TextLine>& rows, Size size) {
  BitPlane solid(size);
  const bool fits = std::ssize(rows) == size.height && std::ranges::all_of(rows, [&](const TextLine& row) {
                      return std::ssize(row.text) == size.width &&
                             row.text.find_first_not_of("#.") == std::string_view::npos;
                    });
  if (!fits) throw engine::FormatError("\"solid\" must have a # or a . for each cell");
  forEachCell(size, [&](Cell cell) {
    solid.set(cell,
              rows[static_cast<std::size_t>(cell.row)].text[static_cast<std::size_t>(cell.column)] == '#');
  });
  return solid;
}

std::string solidRow(const Grid& grid, int row) {
  std::string letters(static_cast<std::size_t>(grid.size().width), '.');
  int column = 0;
  for (char& letter : letters) letter = grid.isSolid({column++, row}) ? '#' : '.';
  return letters;
}

}  // namespace

nlohmann::json parseJson(std::string_view bytes) {
  const auto limitDepth = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    if (depth > 16) throw engine::FormatError("the JSON is nested too deeply");
    return true;
  };
  try {
    return nlohmann::json::parse(bytes, limitDepth, true, true);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();
    throw engine::FormatError(
        fmt::format("this is not valid JSON: {:.200}", what.substr(what.find("] ") + 2)));
  }
}

void checkJsonFormat(const nlohmann::json& document, std::string_view format, int newest) {
  if (!document.contains("format") || document["format"] != format) {
    throw engine::FormatError(fmt::format(R"(this JSON is not ours: it lacks "format": "{}")", format));
  }
  if (!document.contains("version") || !document["version"].is_number() || document["version"] < 1) {
    throw engine::FormatError("\"version\" must be a number from 1");
  }
  if (document["version"] > newest) {
    throw engine::FormatError(
        fmt::format("this is version {}, from a newer mazeview; this one reads up to version {}",
                    document["version"].dump(), newest));
  }
}

Maze mazeFromJson(const nlohmann::json& document) {
  checkJsonFormat(document, kMazeFormat, kMazeVersion);
  Maze maze;
  const std::vector<TextLine> rows = rowsOf(document, "cells");
  try {
    maze.grid = readHexWalls(rows);
  } catch (const engine::FormatError& error) {
    throw engine::FormatError(fmt::format("in \"cells\", {}", error.what()));
  }
  const Size size = maze.grid.size();
  const auto member = [&](const char* key, const nlohmann::json& fallback) {
    return document.contains(key) ? document[key] : fallback;
  };
  if (member("width", size.width) != size.width || member("height", size.height) != size.height) {
    throw engine::FormatError(
        fmt::format(R"("cells" is {}x{}, which "width" and "height" contradict)", size.width, size.height));
  }
  if (document.contains("solid")) maze.grid.setSolid(solidFrom(rowsOf(document, "solid"), size));
  const nlohmann::json layout = member("layout", "walls");
  if (layout != "walls" && layout != "tiles")
    throw engine::FormatError(R"("layout" must be "walls" or "tiles")");
  maze.layout = layout == "tiles" ? Layout::Tiles : Layout::Walls;
  if (const nlohmann::json start = member("start", nullptr); !start.is_null())
    maze.start = cellFrom(start, size);
  for (const nlohmann::json& goal : member("goals", nullptr)) maze.goals.push_back(cellFrom(goal, size));
  return maze;
}

void writeMazeJson(std::ostream& out, const Maze& maze, const Progress& progress, std::string_view indent) {
  const Size size = maze.grid.size();
  const auto pair = [](Cell cell) { return fmt::format("[{}, {}]", cell.column, cell.row); };
  std::vector<std::string> goals;
  for (const Cell goal : maze.goals) goals.push_back(pair(goal));
  const auto member = [&](std::string_view key, const auto& value) {
    out << fmt::format(",\n{}  \"{}\": {}", indent, key, value);
  };
  const auto rows = [&](std::string_view key, std::string (*rowOf)(const Grid&, int)) {
    member(key, "[");
    for (int row = 0; row < size.height; ++row) {
      reportShare(progress, row, size.height);
      out << (row == 0 ? "\n" : ",\n") << indent << "    \"" << rowOf(maze.grid, row) << '"';
    }
    out << '\n' << indent << "  ]";
  };
  out << fmt::format("{{\n{}  \"format\": \"{}\"", indent, kMazeFormat);
  member("version", kMazeVersion);
  member("width", size.width);
  member("height", size.height);
  member("layout", maze.layout == Layout::Tiles ? "\"tiles\"" : "\"walls\"");
  member("start", maze.start ? pair(*maze.start) : "null");
  member("goals", fmt::format("[{}]", fmt::join(goals, ", ")));
  rows("cells", hexRow);
  if (!maze.grid.solid().empty()) rows("solid", solidRow);
  out << '\n' << indent << '}';
}

}  // namespace maze
