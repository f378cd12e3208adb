#include "maze/app/scene_file.hpp"

#include <nlohmann/json.hpp>

#include "engine/io/model.hpp"
#include "maze/app/option_values.hpp"
#include "maze/app/options.hpp"
#include "maze/formats/maze_json.hpp"
#include "maze/formats/maze_reader.hpp"

namespace maze {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSceneFormat = "mazeview-scene";
constexpr int kSceneVersion = 1;

std::string textOf(const nlohmann::json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Option::Values valuesFrom(const Option& option, const nlohmann::json& value, const fs::path& folder) {
  Option::Values values;
  for (const nlohmann::json& item : value.is_array() ? value : nlohmann::json::array({value})) {
    std::string text = textOf(item);
    if (option.holdsPath(text)) {
      std::ranges::replace(text, '\\', '/');
      text = (folder / text).string();
    }
    // A list such as [3, 4] means "3,4".
    if (option.kind != Option::Kind::Paths && !values.empty()) {
      values.front() += (option.name == "size" || option.name == "resolution" ? "x" : ",") + text;
    } else {
      values.push_back(std::move(text));
    }
  }
  return values;
}

Settings sceneFrom(const nlohmann::json& document, const fs::path& file) {
  checkJsonFormat(document, kSceneFormat, kSceneVersion);
  for (const auto& member : document.items()) {
    const std::string& key = member.key();
    if (key != "format" && key != "version" && key != "maze" &&
        std::ranges::count(allOptions(), key, &Option::name) == 0) {
      throw engine::FormatError(engine::excerpt(key) + " is not the name of an option");
    }
  }
  Settings settings;
  for (const Option& option : allOptions()) {
    const auto value = document.find(option.name);
    if (value != document.end() && !value->empty())
      option.apply(settings, valuesFrom(option, *value, file.parent_path()));
  }
  if (document.contains("maze")) {
    settings.maze.imported = std::make_shared<Maze>(mazeFromJson(document["maze"]));
    settings.maze.file = file;
    settings.maze.fromScene = true;
  }
  return settings;
}

std::string jsonFor(const Option& option, Option::Values values, const fs::path& folder) {
  if (option.kind == Option::Kind::Number || option.kind == Option::Kind::Flag) return values.front();
  for (std::string& value : values) {
    if (!option.holdsPath(value)) continue;
    // Only the folders are resolved: a piece that is a link keeps its name and its neighbours.
    const fs::path piece = fs::absolute(value);
    value = (fs::weakly_canonical(piece.parent_path()) / piece.filename())
                .lexically_proximate(fs::weakly_canonical(fs::absolute(folder / ".")))
                .generic_string();
    if (!option.holdsPath(value)) value.insert(0, "./");
  }
  try {
    return (option.kind == Option::Kind::Paths ? nlohmann::json(values) : nlohmann::json(values.front()))
        .dump();
  } catch (const nlohmann::json::type_error&) {
    throw std::runtime_error(
        fmt::format("the {} cannot be saved, since its file name is not UTF-8", option.name));
  }
}

}  // namespace

Settings Opened::over(Settings settings) const {
  if (scene) return *scene;
  settings.maze.imported = maze;
  settings.maze.file = file;
  settings.maze.fromScene = false;
  settings.maze.recipe.layout = Layout::Walls;
  settings.ends = {};
  return settings;
}

Opened openFile(const fs::path& file) {
  if (engine::hasModelExtension(file))
    throw engine::FileError(file, "this is a mesh, not a maze; give it with --wall");
  const std::string bytes = engine::readFile(file, kMaxMazeBytes);
  try {
    if (!engine::looksLikeJson(bytes)) return {file, std::make_shared<Maze>(readMaze(bytes))};
    const nlohmann::json document = parseJson(bytes);
    if (document.contains("format") && document["format"] == kSceneFormat)
      return {file, nullptr, sceneFrom(document, file)};
    return {file, std::make_shared<Maze>(mazeFromJson(document))};
  } catch (const std::runtime_error& error) {
    throw engine::FileError(file, error.what());
  }
}

void writeScene(std::ostream& out, const Settings& settings, const fs::path& folder,
                const Progress& progress) {
  out << fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {}", kSceneFormat, kSceneVersion);
  // Defaults are written too, so that the picture stays the same if they ever change.
  for (const Option& option : allOptions()) {
    const Option::Values values = option.show(settings);
    if (values.empty() || (settings.maze.imported && option.group == Option::Group::Generation)) continue;
    out << fmt::format(",\n  \"{}\": {}", option.name, jsonFor(option, values, folder));
  }
  if (settings.maze.imported) {
    out << ",\n  \"maze\": ";
    writeMazeJson(out, *settings.maze.imported, progress, "  ");
  }
  out << "\n}\n";
}

}  // namespace maze
