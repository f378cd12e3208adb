#pragma once

#include <ostream>

#include "maze/app/settings.hpp"
#include "maze/core/progress.hpp"

namespace maze {

/// A maze file or a scene file.
struct Opened {
  std::filesystem::path file;
  std::shared_ptr<const Maze> maze{};
  std::optional<Settings> scene{};

  /// A maze replaces the maze and ends of `settings`, and a scene all of them.
  [[nodiscard]] Settings over(Settings settings) const;
};

/// Goes by content. Throws `engine::FileError`.
Opened openFile(const std::filesystem::path& file);

/// Paths are written relative to `folder`.
void writeScene(std::ostream& out, const Settings& settings, const std::filesystem::path& folder,
                const Progress& progress);

}  // namespace maze
