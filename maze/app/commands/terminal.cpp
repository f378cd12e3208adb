#include "maze/app/commands/terminal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/io/output_file.hpp"
#include "engine/platform/process.hpp"
#include "maze/app/building.hpp"
#include "maze/core/algorithms.hpp"
#include "maze/scene/kit_builder.hpp"

namespace maze {
namespace {

constexpr std::string_view kLoadingPieces = "Loading pieces";

std::string dumped(const nlohmann::ordered_json& value, int indent = -1) {
  return value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// On one line, without JSON's punctuation.
// NOLINTNEXTLINE(misc-no-recursion): reports are three levels deep
std::string inWords(const nlohmann::ordered_json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_null() || (value.is_array() && value.empty())) return "none";
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (!value.is_structured()) return dumped(value);
  std::string words;
  for (const auto& member : value.items()) {
    if (!words.empty())
      words += value.is_object() ? ", " : member.value().is_structured() ? "\n                " : ",";
    words += (value.is_object() ? member.key() + " " : "") + inWords(member.value());
  }
  return words;
}

}  // namespace

void warn(std::string_view warning) { fmt::print(stderr, "mazeview: warning: {}\n", warning); }

TerminalProgress::~TerminalProgress() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

Progress TerminalProgress::reporter() {
  return [this, visible = engine::isErrorStreamATerminal()](double done) {
    if (engine::InterruptGuard::interrupted()) throw engine::Cancelled{};
    if (!visible || sinceShown_.elapsed() < engine::Milliseconds(shown_ ? 100 : 300)) return;
    fmt::print(stderr, "\r{} {:3.0f} %", label_, 100 * done);
    sinceShown_.lap();
    shown_ = true;
  };
}

std::shared_ptr<const Maze> mazeFor(const Settings& settings) {
  constexpr std::size_t kLongWalk = std::size_t{2048} * 2048;
  const Recipe& recipe = settings.maze.recipe;
  if (!settings.maze.imported && infoOf(recipe.algorithm).randomWalk && recipe.size.count() > kLongWalk) {
    warn(fmt::format("{} is a random walk, and slow at this size; Ctrl+C stops it",
                     infoOf(recipe.algorithm).name));
  }
  const BuiltMaze built = buildMaze(settings.maze, TerminalProgress("Carving").reporter());
  for (const std::string& warning : built.warnings) warn(warning);
  return withEnds(built.maze, settings.ends);
}

std::shared_ptr<const Kit> kitFor(const KitSpec& spec) {
  std::shared_ptr<const Kit> kit = KitBuilder().build(spec, TerminalProgress(kLoadingPieces).reporter());
  std::ranges::for_each(kit->warnings(), warn);
  return kit;
}

DrawableKit drawableKitFor(const KitSpec& spec) {
  DrawableKit drawable = KitBuilder().buildDrawable(spec, TerminalProgress(kLoadingPieces).reporter());
  std::ranges::for_each(drawable.kit->warnings(), warn);
  return drawable;
}

double rounded(double value, int digits) { return std::stod(fmt::format("{:.{}g}", value, digits)); }

void printReport(const nlohmann::ordered_json& report, bool json) {
  std::string text;
  for (const auto& member : report.items())
    text += fmt::format("{:16}{}\n", member.key(), inWords(member.value()));
  engine::writeFile(engine::kStandardStream, json ? dumped(report, 2) + "\n" : text);
}

}  // namespace maze
