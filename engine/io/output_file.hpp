#pragma once

#include <fstream>

#include "engine/io/files.hpp"

namespace engine {

/// Writes beside the target and replaces it on `commit`, so that a failed or interrupted write leaves an
/// existing file whole. Standard output, pipes and devices are written directly.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& target);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  std::ostream& stream();
  /// Throws `FileError` if any write failed.
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::ofstream file_;
};

/// Through an `OutputFile`.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

}  // namespace engine
