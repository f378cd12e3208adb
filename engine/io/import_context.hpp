#pragma once

#include "engine/io/model.hpp"

namespace engine {

/// What the readers of one model share: its files and its warnings.
struct ImportContext {
  std::filesystem::path file;
  FileSource& source;
  std::vector<std::string> warnings{};

  /// A repeated warning is kept once.
  void warn(std::string_view cause);
  /// The image that `from` names. Null, with a warning, if it is missing or cannot be read.
  std::shared_ptr<const Image> loadTexture(const std::filesystem::path& from, std::string_view reference);
  /// As `loadTexture`, for an image inside the model.
  std::shared_ptr<const Image> decodeTexture(std::string_view name, std::string_view bytes);
};

/// Exporters often declare more transparency than there is, so the mode follows the alpha really found:
/// opaque if there is none, and a cut-out if it is nearly all or nothing.
void settleAlphaMode(Material& material);

}  // namespace engine
