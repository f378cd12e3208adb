#include "engine/io/image_file.hpp"
#include "engine/io/output_file.hpp"
#include "engine/platform/process.hpp"
#include "maze/app/commands/commands.hpp"
#include "maze/app/commands/offscreen.hpp"
#include "maze/app/option_values.hpp"

namespace maze {

void runRender(const Invocation& invocation) {
  const std::filesystem::path& file = invocation.output.file;
  if (file == engine::kStandardStream && engine::isOutputStreamATerminal())
    throw UsageError("a PNG cannot go to a terminal; name a file with -o");
  Offscreen offscreen(invocation.settings);
  protectSources(file, invocation.settings, offscreen.scene().kit.kit.get());
  engine::writeFile(file, engine::encodePng(offscreen.renderer().capture(offscreen.scene(),
                                                                         offscreen.request(Quality::High))));
}

}  // namespace maze
