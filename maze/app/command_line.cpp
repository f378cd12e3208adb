#include "maze/app/command_line.hpp"

#include <CLI/CLI.hpp>

#include "maze/app/commands/terminal.hpp"
#include "maze/app/option_values.hpp"
#include "maze/app/options.hpp"
#include "maze/app/scene_file.hpp"

namespace maze {
namespace {

constexpr auto kCommands = std::to_array<Named<Command>>({
    {Command::Render, "render", "Draw one picture; needs no display"},
    {Command::Export, "export", "Write the maze, its geometry or a scene; needs no OpenGL"},
    {Command::Info, "info", "Describe the maze and its meshes; needs no OpenGL"},
    {Command::Bench, "bench", "Time frames; needs no display"},
});

std::string commandsHelp() {
  std::string help = "\nCommands, each with a --help of its own:\n";
  for (const auto& command : kCommands)
    help += fmt::format("  mazeview {:8} {}\n", command.name, command.summary);
  return help;
}

/// What was typed, before it is checked.
struct Typed {
  std::string file;
  std::map<std::string, Option::Values> options;
  std::string output;
  std::string format;
  std::string glbStyle = "nodes";
  std::string cameraPath;
  bool json = false;
};

void declareOptions(CLI::App& app, Command command, Typed& typed) {
  constexpr std::array kGroups{"Generating", "Maze", "Pieces", "Look", "Camera"};
  app.add_option("FILE", typed.file,
                 "A maze or a scene, or - for standard input; without it, a maze is generated")
      ->type_name("");
  if (command == Command::Render || command == Command::Export) {
    app.add_option("-o,--output", typed.output, "The file to write, or - for standard output")
        ->type_name("FILE")
        ->required();
  }
  if (command == Command::Export) {
    app.add_option("--format", typed.format, listOfNames(kFormats) + "; from the extension if not given")
        ->type_name("NAME");
    app.add_option("--glb-style", typed.glbStyle, listOfNames(kGlbStyles) + " [nodes]")->type_name("NAME");
  }
  if (command == Command::Info || command == Command::Bench) app.add_flag("--json", typed.json, "Print JSON");
  if (command == Command::Bench)
    app.add_option("--camera-path", typed.cameraPath, "A CSV with the header x,y,z,yaw,pitch")
        ->type_name("FILE");

  for (const Option& option : allOptions()) {
    Option::Values& values = typed.options[option.name];
    const Option::Values usual = option.show({});
    CLI::Option* declared = nullptr;
    if (option.kind == Option::Kind::Flag) {
      declared = app.add_flag("--" + option.name, values, option.help);
    } else {
      // The callback form takes each value as it is; CLI11 would split one in brackets at its commas.
      const std::string help =
          usual.empty() ? option.help : fmt::format("{} [{}]", option.help, usual.front());
      declared = app.add_option_function<std::string>(
          "--" + option.name, [&values](const std::string& value) { values.push_back(value); }, help);
      declared->type_name(option.form)->trigger_on_parse();
    }
    declared->group(kGroups[static_cast<std::size_t>(option.group)]);
  }
}

/// A bare word that names no file was most likely meant as a command.
void refuseMistakenCommand(const std::string& file) {
  const bool isWord = !file.empty() && file.find_first_of("./-") == std::string::npos;
  if (std::error_code ignored; !isWord || std::filesystem::exists(file, ignored)) return;
  throw UsageError(fmt::format("there is no file {}; a command ({}) must come first", engine::excerpt(file),
                               listOfNames(kCommands)));
}

Settings settingsFrom(Typed& typed) {
  const auto applyAll = [&](Settings settings) {
    for (const Option& option : allOptions()) {
      const Option::Values& values = typed.options[option.name];
      if (values.empty()) continue;
      option.apply(settings, option.kind == Option::Kind::Paths ? values : Option::Values{values.back()});
      if (settings.maze.imported && option.group == Option::Group::Generation)
        warn(fmt::format("--{} has no effect on a maze from a file", option.name));
    }
    return settings;
  };
  Settings settings = applyAll(typed.file.empty() ? Settings{} : openFile(typed.file).over({}));
  if (const Option::Values& seeds = typed.options["seed"]; !seeds.empty() && seeds.back() == "random") {
    fmt::print(stderr, "mazeview: seed {}\n", settings.maze.recipe.seed);
  }
  return settings;
}

ExportRequest outputFrom(const Typed& typed, Command command) {
  ExportRequest output{typed.output};
  if ((command == Command::Render || command == Command::Export) && typed.output.empty())
    throw UsageError("the output needs a file name");
  const std::string extension = engine::lowerCase(output.file.extension().string());
  if (command == Command::Render && !extension.empty() && extension != ".png")
    throw UsageError("render writes PNG; name the output .png");
  if (command != Command::Export) return output;
  const auto named = [](const auto& table, std::string_view option, const std::string& text) {
    try {
      return valueNamed(table, text);
    } catch (const UsageError& error) {
      throw invalidValue(option, text, error);
    }
  };
  output.format =
      typed.format.empty() ? formatFromName(output.file) : named(kFormats, "format", typed.format);
  output.glbStyle = named(kGlbStyles, "glb-style", typed.glbStyle);
  return output;
}

}  // namespace

std::optional<Invocation> parseCommandLine(std::span<const char* const> arguments) {
  const auto* named = arguments.size() < 2 ? kCommands.end()
                                           : std::ranges::find(kCommands, std::string_view(arguments[1]),
                                                               &Named<Command>::name);
  const bool viewer = named == kCommands.end();
  const Command command = viewer ? Command::View : named->value;
  if (!viewer) arguments = arguments.subspan(1);

  CLI::App app(viewer ? "Fly through a 3D maze." : std::string(named->summary),
               viewer ? "mazeview" : fmt::format("mazeview {}", named->name));
  app.set_version_flag("--version", "mazeview " MAZEVIEW_VERSION);
  app.get_formatter()->column_width(34);
  if (viewer) app.footer(commandsHelp());
  Typed typed;
  declareOptions(app, command, typed);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    if (viewer && arguments.size() > 1) refuseMistakenCommand(arguments[1]);
    throw UsageError(fmt::format("{}; see {} --help", error.what(), app.get_name()));
  }
  if (viewer) refuseMistakenCommand(typed.file);
  ExportRequest output = outputFrom(typed, command);
  return Invocation{command, settingsFrom(typed), std::move(output), typed.cameraPath, typed.json};
}

}  // namespace maze
