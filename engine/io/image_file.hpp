#pragma once

#include <functional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/image.hpp"

namespace engine {

/// True if the bytes start like a PNG, JPEG, BMP or GIF.
bool looksLikeImage(std::string_view bytes);

/// Decodes PNG, JPEG, TGA, BMP or GIF. Throws `FormatError` for anything else and, before decoding, for a
/// side longer than `maxSide`.
Image decodeImage(std::string_view bytes, int maxSide);

/// Brightness and alpha, at half the memory.
using GreyImage = Raster<glm::u8vec2>;
GreyImage decodeGreyImage(std::string_view bytes, int maxSide);

/// RGB, or RGBA if any pixel is not opaque.
std::string encodePng(const Image& image);

/// Writes an image of palette indices without ever holding it: `fillRow(y, row)` gives each row in turn.
void writeIndexedPng(std::ostream& out, glm::ivec2 size, std::span<const Pixel> palette,
                     const std::function<void(int, std::span<std::uint8_t>)>& fillRow);

}  // namespace engine
