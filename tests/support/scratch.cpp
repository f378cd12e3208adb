#include "tests/support/scratch.hpp"

#include <fmt/format.h>

#include <random>

#include "engine/io/files.hpp"
#include "engine/io/output_file.hpp"

namespace support {

Scratch::Scratch()
    : folder_(std::filesystem::temp_directory_path() /
              fmt::format("mazeview-test-{:x}", std::random_device{}())) {
  std::filesystem::create_directories(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Scratch::write(const std::filesystem::path& name, std::string_view bytes) {
  std::filesystem::create_directories((folder_ / name).parent_path());
  engine::writeFile(folder_ / name, bytes);
  return folder_ / name;
}

std::string Scratch::read(const std::filesystem::path& name) const {
  return engine::readFile(folder_ / name, 256 * engine::kMebibyte);
}

std::string errorOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos) throw std::logic_error(fmt::format("the text has no '{}'", from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace support
