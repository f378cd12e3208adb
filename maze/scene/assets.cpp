#include "maze/scene/assets.hpp"

#include <algorithm>

namespace maze {

std::string_view embeddedFile(std::string_view name) {
  const std::span files = embeddedFiles();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw engine::FileError(name, "no such file is built in");
  return found->bytes;
}

}  // namespace maze
