#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <array>
#include <vector>

namespace engine {

/// sRGB colour and straight alpha.
using Pixel = glm::u8vec4;

// Baking converts millions of pixels, so it goes by table, inline.
extern const std::array<float, 256> kLinearOfSrgb;
extern const std::array<float, 4096> kSrgbOfLinear;

/// Linear colour and alpha.
inline glm::vec4 toLinear(Pixel pixel) {
  return {kLinearOfSrgb[pixel.r], kLinearOfSrgb[pixel.g], kLinearOfSrgb[pixel.b],
          static_cast<float>(pixel.a) / 255};
}

inline Pixel toPixel(glm::vec4 linear) {
  linear = glm::clamp(linear, 0.0F, 1.0F);
  const glm::uvec4 index(linear * 4095.0F + 0.5F);
  return {glm::vec4(kSrgbOfLinear[index.r], kSrgbOfLinear[index.g], kSrgbOfLinear[index.b], linear.a) *
              255.0F +
          0.5F};
}

/// A rectangle of values, the top row first.
template <class Value>
struct Raster {
  glm::ivec2 size{};
  std::vector<Value> values;

  Raster() = default;
  explicit Raster(glm::ivec2 extent, Value fill = {})
      : size(extent), values(static_cast<std::size_t>(extent.x) * static_cast<std::size_t>(extent.y), fill) {}

  [[nodiscard]] std::size_t indexOf(glm::ivec2 at) const {
    return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(at.x);
  }
  Value& operator[](glm::ivec2 at) { return values[indexOf(at)]; }
  const Value& operator[](glm::ivec2 at) const { return values[indexOf(at)]; }

  /// The nearest value, repeating outside 0 to 1.
  [[nodiscard]] const Value& sample(glm::vec2 uv) const {
    return (*this)[glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(size)), size - 1)];
  }
};

using Image = Raster<Pixel>;

template <class Visit>
void forEachTexel(glm::ivec2 size, Visit&& visit) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) visit(glm::ivec2(x, y));
  }
}

/// `Linear` is for images that hold data, such as normal maps.
enum class ColourSpace : std::uint8_t { Srgb, Linear };

/// Half the size, by averaging.
Image halved(const Image& image, ColourSpace space = ColourSpace::Srgb);

/// The mean linear colour of what is not transparent, and the mean alpha, of the first `rows` rows.
glm::vec4 meanColour(const Image& image, int rows);

/// Gives transparent pixels the mean colour of their row, so that filtering draws no fringe round a cut-out.
void fillTransparent(Image& image);

}  // namespace engine
