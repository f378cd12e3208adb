#pragma once

#include "engine/core/mesh.hpp"
#include "engine/core/progress.hpp"
#include "engine/io/files.hpp"

namespace engine {

inline constexpr std::size_t kMaxModelBytes = 1024 * kMebibyte;
inline constexpr std::size_t kMaxTriangles = 5'000'000;
inline constexpr std::size_t kMaxFaceCorners = 50'000;
inline constexpr int kMaxTextureSide = 8192;

/// A mesh as a file holds it, in the file's units and axes.
struct Model {
  /// Centred on `origin`, so that floats hold it however far out it was modelled.
  Mesh mesh;
  glm::dvec3 origin{};
  /// What was missing or wrong, but could be done without. Each names its file.
  std::vector<std::string> warnings;
};

/// Reads OBJ, glTF or GLB, going by content. Throws `FileError`.
Model loadModel(const std::filesystem::path& file, FileSource& source,
                const Progress& progress = ignoreProgress);

bool hasModelExtension(const std::filesystem::path& file);

}  // namespace engine
