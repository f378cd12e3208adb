#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "tests/support/scratch.hpp"

namespace {

TEST(Layering, IncludesPointOneWay) {
  const std::map<std::string, std::vector<std::string>> allowed{
      {"engine/core", {}},
      {"engine/io", {"engine/core"}},
      {"engine/render", {"engine/core", "glad"}},
      {"engine/platform", {"engine/core", "engine/io", "glad", "GLFW"}},
      {"maze/core", {}},
      {"maze/formats", {"engine/core", "engine/io", "maze/core"}},
      {"maze/scene", {"engine/core", "engine/io", "maze/core"}},
      {"maze/view", {"engine/core", "engine/io", "engine/render", "maze/core", "maze/scene", "glad"}},
      {"maze/app", {"engine", "maze"}}};
  int checked = 0;
  for (const auto& [folder, others] : allowed) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(support::projectFile(folder))) {
      std::ifstream source(entry.path());
      for (std::string line; std::getline(source, line);) {
        const auto includes = [&](const std::string& prefix) {
          return line.starts_with("#include ") && line.substr(10).starts_with(prefix + "/");
        };
        if (!includes("engine") && !includes("maze") && !includes("glad") && !includes("GLFW")) continue;
        EXPECT_TRUE(includes(folder) || std::ranges::any_of(others, includes))
            << entry.path() << ": " << line;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
