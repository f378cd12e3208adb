#pragma once

#include <vector>

#include "engine/io/files.hpp"

namespace engine {

/// A file as it was at some moment, or the lack of it.
struct FileStamp {
  std::filesystem::path file;
  std::filesystem::file_time_type written;
  std::uintmax_t size = 0;
  bool operator==(const FileStamp&) const = default;

  static FileStamp of(const std::filesystem::path& file);
  [[nodiscard]] bool isCurrent() const { return *this == of(file); }
};

/// Files on disk, found although the reference was written on another machine.
class DiskFiles : public FileSource {
 public:
  std::string read(const std::filesystem::path& file, std::size_t limit) override;

  /// Takes either kind of slash and any letter case. Where the path leads nowhere, as the author's absolute
  /// path does, ever shorter ends of it are tried beside `from`, and then a `textures` folder there.
  std::optional<std::filesystem::path> find(const std::filesystem::path& from,
                                            std::string_view reference) override;

  /// Each file that was read or looked for, as it was then.
  [[nodiscard]] const std::vector<FileStamp>& stamps() const { return stamps_; }

 private:
  void note(const std::filesystem::path& file);

  std::vector<FileStamp> stamps_;
};

}  // namespace engine
