#include "engine/io/import_context.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/io/image_file.hpp"
#include "engine/io/text.hpp"

namespace engine {

void ImportContext::warn(std::string_view cause) {
  constexpr std::size_t kMostWarnings = 20;
  std::string warning = FileError(file, cause).what();
  if (warnings.size() < kMostWarnings && std::ranges::count(warnings, warning) == 0)
    warnings.push_back(std::move(warning));
}

std::shared_ptr<const Image> ImportContext::loadTexture(const std::filesystem::path& from,
                                                        std::string_view reference) {
  const auto found = source.find(from, reference);
  if (!found) {
    warn(fmt::format("the texture {} was not found", excerpt(reference)));
    return nullptr;
  }
  const auto [entry, isNew] = source.textures.try_emplace(*found);
  try {
    if (isNew) entry->second = decodeTexture(reference, source.read(*found, kMaxModelBytes));
  } catch (const FileError& error) {
    warn(error.what());
  }
  return entry->second;
}

std::shared_ptr<const Image> ImportContext::decodeTexture(std::string_view name, std::string_view bytes) {
  try {
    return std::make_shared<Image>(decodeImage(bytes, kMaxTextureSide));
  } catch (const FormatError& error) {
    warn(fmt::format("the texture {} is left out: {}", excerpt(name), error.what()));
    return nullptr;
  }
}

void settleAlphaMode(Material& material) {
  if (material.alphaMode == AlphaMode::Opaque) return;
  std::size_t clear = 0;
  std::size_t partial = 0;
  if (material.texture) {
    for (const Pixel pixel : material.texture->values) {
      clear += std::size_t{pixel.a < 32};
      partial += std::size_t{pixel.a >= 32 && pixel.a < 240};
    }
  }
  if (clear > 0 && clear == material.texture->values.size()) {
    material.alphaMode = AlphaMode::Opaque;  // an unused alpha channel, left at 0
    return;
  }
  if (material.colour.a > 0.99F && clear + partial == 0) material.alphaMode = AlphaMode::Opaque;
  if (material.colour.a > 0.99F && clear > partial) material.alphaMode = AlphaMode::Cutout;
  if (clear > 0) {
    Image filled = *material.texture;
    fillTransparent(filled);
    material.texture = std::make_shared<Image>(std::move(filled));
  }
}

}  // namespace engine
