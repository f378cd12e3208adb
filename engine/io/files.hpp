#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/core/image.hpp"

namespace engine {

/// Bad input, or a file that cannot be read or written. The message names the file and the cause.
class FileError : public std::runtime_error {
 public:
  FileError(const std::filesystem::path& file, std::string_view cause);
};

/// Stands for standard input or output.
inline const std::filesystem::path kStandardStream = "-";

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

/// A whole file. Throws `FileError`, before reading, if it has more than `limit` bytes.
std::string readFile(const std::filesystem::path& file, std::size_t limit);

/// Where a model and the files that it names come from.
class FileSource {
 public:
  FileSource() = default;
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  virtual ~FileSource() = default;

  virtual std::string read(const std::filesystem::path& file, std::size_t limit) = 0;
  /// The file that `from` means by `reference`.
  virtual std::optional<std::filesystem::path> find(const std::filesystem::path& from,
                                                    std::string_view reference) = 0;

  /// The textures decoded so far, so that models from one source share them.
  std::map<std::filesystem::path, std::shared_ptr<const Image>> textures;
};

}  // namespace engine
