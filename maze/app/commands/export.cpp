#include "engine/platform/process.hpp"
#include "maze/app/commands/commands.hpp"
#include "maze/app/commands/terminal.hpp"
#include "maze/app/names.hpp"

namespace maze {

void runExport(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  // Pieces that were named are loaded for any format, so that a wrong name is never passed over.
  const bool namesPieces =
      !settings.kit.walls.empty() || !settings.kit.floor.empty() || !settings.kit.post.empty();
  const auto kit =
      namesPieces || entryOf(kFormats, invocation.output.format).needsKit ? kitFor(settings.kit) : nullptr;
  const auto maze = mazeFor(settings);
  const engine::InterruptGuard guard;
  const auto warnings =
      exportMaze(invocation.output, settings, *maze, kit.get(), TerminalProgress("Writing").reporter());
  for (const std::string& warning : warnings) warn(warning);
}

}  // namespace maze
