#pragma once

#include <span>
#include <string_view>

#include "engine/io/files.hpp"

namespace maze {

/// A file built into the program, named by its path in the project.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// Defined in a source file that the build writes.
std::span<const EmbeddedFile> embeddedFiles();

/// Throws `engine::FileError` if there is none of that name.
std::string_view embeddedFile(std::string_view name);

class EmbeddedFiles : public engine::FileSource {
 public:
  std::string read(const std::filesystem::path& file, std::size_t /*limit*/) override {
    return std::string(embeddedFile(file.generic_string()));
  }
  std::optional<std::filesystem::path> find(const std::filesystem::path& from,
                                            std::string_view reference) override {
    return (from.parent_path() / reference).lexically_normal();
  }
};

}  // namespace maze
