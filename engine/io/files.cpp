#include "engine/io/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <iostream>

namespace engine {

FileError::FileError(const std::filesystem::path& file, std::string_view cause)
    : std::runtime_error(
          fmt::format("{}: {}", file == kStandardStream ? "standard input" : file.string(), cause)) {}

std::string readFile(const std::filesystem::path& file, std::size_t limit) {
  const auto refuseAbove = [&](std::size_t size) {
    if (size > limit)
      throw FileError(file, fmt::format("the file is larger than the limit of {} MiB", limit / kMebibyte));
  };
  std::string bytes;
  std::ifstream opened;
  if (file != kStandardStream) {
    opened.open(file, std::ios::binary);
    if (!opened) throw FileError(file, "cannot open the file: " + std::generic_category().message(errno));
    if (std::filesystem::is_directory(file)) throw FileError(file, "this is a folder, not a file");
    if (std::filesystem::is_regular_file(file)) {
      refuseAbove(std::filesystem::file_size(file));
      bytes.reserve(std::filesystem::file_size(file));
    }
  }
  std::istream& in = file == kStandardStream ? std::cin : opened;
  for (std::string block(1U << 16U, '\0'); in; refuseAbove(bytes.size())) {
    in.read(block.data(), std::ssize(block));
    bytes.append(block, 0, static_cast<std::size_t>(in.gcount()));
  }
  if (in.bad()) throw FileError(file, "cannot read the file");
  return bytes;
}

}  // namespace engine
