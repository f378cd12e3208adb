#include "maze/view/shaders.hpp"

#include <gtest/gtest.h>

#include "maze/core/random.hpp"
#include "maze/scene/assets.hpp"
#include "tests/support/process.hpp"

namespace maze {
namespace {

// Mesa accepts more than the standard does, so Khronos's reference compiler stands in for other drivers.
TEST(Shaders, AreStandardGlslWithAnySwitches) {
  support::Scratch scratch;
  if (support::run(scratch, "command -v glslangValidator").status != 0)
    GTEST_SKIP() << "needs glslangValidator";
  const engine::ProgramCache programs = makeProgramCache();
  Random random(1);
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (!file.name.ends_with(".frag")) continue;
    const std::string fragment = std::filesystem::path(file.name).filename();
    const std::string vertex = fragment == "mesh.frag" ? "mesh.vert" : "patch.vert";
    for (int round = 0; round < 6; ++round) {
      engine::ProgramCache::Switches switches = 0;
      for (int bit = 0; bit < 32; ++bit) switches = 2 * switches + unsigned{random.coin()};
      scratch.write("a.vert", programs.assemble(vertex, switches, true));
      scratch.write("a.frag", programs.assemble(fragment, switches, false));
      const support::Outcome outcome = support::run(scratch, "glslangValidator -l a.vert a.frag");
      ASSERT_EQ(outcome.status, 0) << fragment << ' ' << switches << '\n' << outcome.output;
    }
  }
}

}  // namespace
}  // namespace maze
