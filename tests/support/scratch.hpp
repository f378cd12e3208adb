#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace support {

/// A temporary folder that goes with this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return folder_ / name; }
  /// Makes any folders on the way, and returns the whole path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes);
  [[nodiscard]] std::string read(const std::filesystem::path& name) const;

 private:
  std::filesystem::path folder_;
};

inline std::filesystem::path projectFile(const std::filesystem::path& name) { return PROJECT_FOLDER / name; }

/// The message of what `work` throws; empty if it throws nothing.
std::string errorOf(const std::function<void()>& work);

/// `text` with every `from` replaced. Throws if there is none, so that no variation is silently the original.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace support
