#include "maze/app/options.hpp"

#include <fmt/ranges.h>

#include "engine/io/files.hpp"
#include "maze/app/option_values.hpp"

namespace maze {
namespace {

using Group = Option::Group;
using Kind = Option::Kind;
using Values = Option::Values;

/// Makes the options of one group. A `field` takes `Settings`, const or not, and returns one member.
struct OptionMaker {
  Group group;

  /// `read` takes the text and `show` the value. If that shows nothing, the option counts as not given.
  [[nodiscard]] Option value(std::string name, Kind kind, std::string form, std::string help, auto field,
                             auto read, auto show) const {
    return {group,
            std::move(name),
            kind,
            std::move(form),
            std::move(help),
            [=](Settings& settings, const Values& values) { field(settings) = read(values.front()); },
            [=](const Settings& settings) {
              const std::string text = show(field(settings));
              return text.empty() ? Values{} : Values{text};
            }};
  }

  /// As `value`, for a field that is a `std::optional`.
  [[nodiscard]] Option optional(std::string name, Kind kind, std::string form, std::string help, auto field,
                                auto read, auto show) const {
    return value(std::move(name), kind, std::move(form), std::move(help), field, read,
                 [=](const auto& held) { return held ? show(*held) : std::string(); });
  }

  template <class Number>
  [[nodiscard]] Option number(std::string name, std::string form, std::string help, auto field,
                              Range<Number> range) const {
    return value(
        std::move(name), Kind::Number, std::move(form), std::move(help), field,
        [range](std::string_view text) { return numberIn(text, range); },
        [](Number number) { return fmt::to_string(number); });
  }

  [[nodiscard]] Option choice(std::string name, const std::string& help, auto field,
                              const auto& table) const {
    return value(
        std::move(name), Kind::Text, "NAME", help + ": " + listOfNames(table), field,
        [&table](std::string_view text) { return valueNamed(table, text); },
        [&table](auto chosen) { return nameOf(table, chosen); });
  }

  [[nodiscard]] Option flag(std::string name, std::string help, auto field, bool whenGiven = true) const {
    return value(
        std::move(name), Kind::Flag, "", std::move(help), field,
        [=](std::string_view text) { return parseFlag(text) == whenGiven; },
        [=](bool set) { return set == whenGiven ? "true" : "false"; });
  }

  [[nodiscard]] Option path(std::string name, std::string help, auto field) const {
    return value(std::move(name), Kind::Path, "FILE", std::move(help), field, std::identity(),
                 [](const std::filesystem::path& file) { return file.string(); });
  }
};

// A member pointer cannot reach a nested member.
#define FIELD(member) ([](auto& settings) -> auto& { return settings.member; })

std::vector<Option> generationOptions() {
  const OptionMaker make{Group::Generation};
  const auto parseSize = [](std::string_view text) {
    const glm::ivec2 sides = parseExtent(text, kSideRange);
    return Size{sides.x, sides.y};
  };
  return {
      make.value("size", Kind::Text, "WxH|N", "Cells, 1 to 16384 a side", FIELD(maze.recipe.size), parseSize,
                 [](Size size) { return fmt::format("{}x{}", size.width, size.height); }),
      make.choice("algorithm", "How to carve", FIELD(maze.recipe.algorithm), kAlgorithms),
      make.number("randomness", "0..1",
                  "For growing-tree: 0 goes on from the newest cell, 1 from a random one",
                  FIELD(maze.recipe.randomness), kShareRange),
      make.value("doors", Kind::Text, "RULE",
                 "random, none, corners, farthest, or two sides such as north,south",
                 FIELD(maze.recipe.doors), parseDoors, showDoors),
      make.number("braid", "0..1", "The share of dead ends to open", FIELD(maze.recipe.braid), kShareRange),
      make.number("rooms", "N", "Rooms to clear", FIELD(maze.recipe.rooms), kRoomsRange),
      make.number("room-size", "N", "The most cells along a room's side", FIELD(maze.recipe.roomSize),
                  kRoomSizeRange),
      make.path("mask", "An image whose light, or opaque, part gives the outline", FIELD(maze.mask)),
      make.flag("invert-mask", "Use the other part of the mask", FIELD(maze.invertMask)),
  };
}

std::vector<Option> mazeOptions() {
  const OptionMaker make{Group::Maze};
  const auto parseSeed = [](std::string_view text) {
    return text == "random" ? randomSeed()
                            : numberIn(text, Range<Seed>{std::numeric_limits<Seed>::min(),
                                                         std::numeric_limits<Seed>::max()});
  };
  const auto showCell = [](Cell cell) { return fmt::format("{},{}", cell.column, cell.row); };
  return {
      make.value("seed", Kind::Number, "N|random", "Signed 32-bit, as in Unreal", FIELD(maze.recipe.seed),
                 parseSeed, [](Seed seed) { return fmt::to_string(seed); }),
      make.choice("layout", "Thin walls, or (2W+1) x (2H+1) solid and open tiles", FIELD(maze.recipe.layout),
                  kLayouts),
      make.flag("no-border", "Drop the outer ring of tiles", FIELD(maze.recipe.border), false),
      make.optional("start", Kind::Text, "C,R", "Column and row, from 0; the entrance if not given",
                    FIELD(ends.start), parseCell, showCell),
      make.optional("goal", Kind::Text, "C,R", "Column and row, from 0; the exit if not given",
                    FIELD(ends.goal), parseCell, showCell),
  };
}

void readWalls(Settings& settings, const Values& files) {
  if (files.size() > kMaxWallVariants)
    throw UsageError(fmt::format("expected at most {} walls", kMaxWallVariants));
  settings.kit.walls.assign(files.begin(), files.end());
  settings.kit.weights.clear();
}

void readWeights(Settings& settings, const Values& values) {
  settings.kit.weights.clear();
  for (const std::string_view weight : engine::split(values.front(), ','))
    settings.kit.weights.push_back(numberIn(weight, kWeightRange));
  if (settings.kit.weights.size() != settings.kit.walls.size())
    throw UsageError("expected one weight for each wall");
}

void readPost(Settings& settings, const Values& values) {
  settings.kit.posts = values.front() != "none";
  settings.kit.post = settings.kit.posts ? values.front() : "";
}

Values showPost(const Settings& settings) {
  if (!settings.kit.posts) return {"none"};
  return settings.kit.post.empty() ? Values{} : Values{settings.kit.post.string()};
}

std::vector<Option> pieceOptions() {
  const OptionMaker make{Group::Pieces};
  return {
      make.number("cell-size", "METRES", "The spacing of the grid", FIELD(kit.metrics.cellSize),
                  kCellSizeRange),
      make.number("wall-height", "METRES", "Of built-in and stretched walls", FIELD(kit.metrics.wallHeight),
                  kWallHeightRange),
      make.number("wall-thickness", "METRES", "Of built-in and stretched walls",
                  FIELD(kit.metrics.wallThickness), kThicknessRange),
      make.choice("theme", "The built-in pieces", FIELD(kit.theme), kThemes),
      {Group::Pieces, "wall", Kind::Paths, "FILE", "An OBJ, glTF or GLB wall; repeat it for variants",
       readWalls,
       [](const Settings& settings) { return Values(settings.kit.walls.begin(), settings.kit.walls.end()); }},
      {Group::Pieces, "weights", Kind::Text, "A,B,...", "How often each wall is chosen", readWeights,
       [](const Settings& settings) {
         return settings.kit.weights.empty() ? Values{}
                                             : Values{fmt::to_string(fmt::join(settings.kit.weights, ","))};
       }},
      make.path("floor", "A floor tile", FIELD(kit.floor)),
      {Group::Pieces, "post", Kind::Path, "FILE|none", "The piece at the corners", readPost, showPost},
      make.choice("fit", "How loaded pieces are sized", FIELD(kit.fit.mode), kFitModes),
      make.choice("up", "The up axis of loaded pieces", FIELD(kit.fit.up), kUpAxes),
      make.number("turns", "0..3", "Quarter turns for loaded walls", FIELD(kit.fit.quarterTurns),
                  Range<int>{0, 3}),
  };
}

std::vector<Option> lookOptions() {
  const OptionMaker make{Group::Look};
  const auto parseSun = [](std::string_view text) {
    const auto fields = fieldsLike(text, "azimuth,elevation");
    return Sun{numberIn(fields[0], Range<double>{-360, 360}, "an azimuth"),
               numberIn(fields[1], kSunElevationRange, "an elevation")};
  };
  return {
      make.optional(
          "quality", Kind::Text, "NAME",
          "plain, low or high; high, but low in the viewer and bench without a GPU", FIELD(quality),
          [](std::string_view text) { return valueNamed(kQualities, text); },
          [](Quality quality) { return nameOf(kQualities, quality); }),
      make.value("sun", Kind::Text, "AZIMUTH,ELEVATION", "Degrees; azimuth 0 is north and 90 east",
                 FIELD(sun), parseSun,
                 [](Sun sun) { return fmt::format("{},{}", sun.azimuth, sun.elevation); }),
      make.flag("night", "Moonlight and a headlamp", FIELD(night)),
      make.flag("solution", "Draw the shortest path, in pictures and plans", FIELD(solution)),
      make.flag("heat-map", "Colour the floor by distance from the start", FIELD(heatMap)),
      make.flag("brute-force", "Every instance at full detail: no culling, LOD or far field",
                FIELD(bruteForce)),
  };
}

/// A view or a pose replaces what a scene said of the camera.
Option replacingCamera(Option option) {
  option.read = [read = option.read](Settings& settings, const Values& values) {
    settings.camera.pose.reset();
    settings.camera.topSpan.reset();
    read(settings, values);
  };
  return option;
}

std::vector<Option> cameraOptions() {
  const OptionMaker make{Group::Camera};
  return {
      replacingCamera(make.choice("view", "Where to look from", FIELD(camera.view), kViews)),
      replacingCamera(make.optional("camera", Kind::Text, "X,Y,Z,YAW,PITCH",
                                    "Metres and degrees; yaw 0 looks north and 90 east", FIELD(camera.pose),
                                    parsePose, showPose)),
      make.optional(
          "top-span", Kind::Number, "METRES",
          "Look straight down, orthographically, showing this much from top to bottom", FIELD(camera.topSpan),
          [](std::string_view text) {
            return numberIn(text, Range<double>{0.001, 1e9});
          },
          [](double span) { return fmt::format("{:.9g}", span); }),
      make.number("fov", "DEGREES", "The vertical angle", FIELD(camera.fov), kFovRange),
      make.value(
          "resolution", Kind::Text, "WxH", "Pixels, up to 8192 a side", FIELD(camera.resolution),
          [](std::string_view text) {
            return parseExtent(text, {1, 8192});
          },
          [](glm::ivec2 size) { return fmt::format("{}x{}", size.x, size.y); }),
  };
}

#undef FIELD

std::string shellWord(const std::string& text) {
  constexpr std::string_view kHarmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/";
  if (text.find_first_not_of(kHarmless) == std::string::npos) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + "'";
}

}  // namespace

void Option::apply(Settings& settings, const Values& values) const {
  try {
    read(settings, values);
  } catch (const UsageError& error) {
    throw invalidValue(name, values.empty() ? "" : values.back(), error);
  }
}

std::span<const Option> allOptions() {
  static const std::vector<Option> kOptions = [] {
    std::vector<Option> options;
    for (const auto& group :
         {generationOptions(), mazeOptions(), pieceOptions(), lookOptions(), cameraOptions()}) {
      options.insert(options.end(), group.begin(), group.end());
    }
    return options;
  }();
  return kOptions;
}

std::string commandLineFor(const Settings& settings) {
  const auto absolute = [](const std::filesystem::path& file) {
    return std::filesystem::absolute(file).lexically_normal().string();
  };
  std::string line = "mazeview";
  if (settings.maze.imported)
    (line += ' ') +=
        shellWord(settings.maze.file == engine::kStandardStream ? "-" : absolute(settings.maze.file));
  // Beside a scene, even a default must be given, to win over what the scene says.
  const bool besideScene = settings.maze.imported && settings.maze.fromScene;
  for (const Option& option : allOptions()) {
    const Values values = option.show(settings);
    if ((!besideScene && values == option.show({})) ||
        (settings.maze.imported && option.group == Group::Generation))
      continue;
    for (const std::string& value : values) {
      line += " --" + option.name;
      if (option.kind != Kind::Flag || value != "true")
        (line += '=') += shellWord(option.holdsPath(value) ? absolute(value) : value);
    }
  }
  return line;
}

}  // namespace maze
