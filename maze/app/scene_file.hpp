#pragma once

#include <ostream>

#include "maze/app/settings.hpp"
#include "maze/core/progress.hpp"

namespace maze {

/// Opens a maze or a scene, going by content. A maze replaces the maze and ends of `settings`, and a scene
/// all of them. Throws `engine::FileError`.
Settings openFile(const std::filesystem::path& file, Settings settings);

/// Paths are written relative to `folder`.
void writeScene(std::ostream& out, const Settings& settings, const std::filesystem::path& folder, const Progress& progress);

}  // namespace maze
