#pragma once

#include <chrono>
#include <utility>

#include "engine/io/disk_files.hpp"

namespace engine {

/// Watches a few files by looking at them, which also works across renames and on network drives.
class FileWatcher {
 public:
  /// How often `poll` should be called.
  static constexpr std::chrono::milliseconds kInterval{200};

  void watch(std::vector<FileStamp> stamps) {
    stamps_ = std::move(stamps);
    changing_ = false;
  }

  /// True once for each change, when the files have stayed the same from one call to the next.
  bool poll() {
    bool changed = false;
    for (FileStamp& stamp : stamps_) {
      const FileStamp now = FileStamp::of(stamp.file);
      changed = changed || now != stamp;
      stamp = now;
    }
    return std::exchange(changing_, changed) && !changed;
  }

 private:
  std::vector<FileStamp> stamps_;
  bool changing_ = false;
};

}  // namespace engine
