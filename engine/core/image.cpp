#include "engine/core/image.hpp"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace engine {
namespace {

/// A table of `convert` over 0 to 1.
template <std::size_t Count>
std::array<float, Count> tabulate(auto convert) {
  std::array<float, Count> table{};
  for (std::size_t index = 0; index < Count; ++index) {
    table[index] = convert(glm::vec3(static_cast<float>(index) / (Count - 1))).x;
  }
  return table;
}

glm::vec4 meanOf(std::span<const Pixel> pixels) {
  glm::dvec4 sum(0);
  for (const Pixel pixel : pixels) {
    const glm::vec4 colour = toLinear(pixel);
    sum += glm::dvec4(glm::vec3(colour) * colour.a, colour.a);
  }
  if (sum.a == 0) return {0.5F, 0.5F, 0.5F, 0};
  return {glm::dvec3(sum) / sum.a, sum.a / static_cast<double>(pixels.size())};
}

}  // namespace

const std::array<float, 256> kLinearOfSrgb =
    tabulate<256>([](glm::vec3 srgb) { return glm::convertSRGBToLinear(srgb); });
const std::array<float, 4096> kSrgbOfLinear =
    tabulate<4096>([](glm::vec3 value) { return glm::convertLinearToSRGB(value); });

Image halved(const Image& image, ColourSpace space) {
  Image half(glm::max(image.size / 2, 1));
  forEachTexel(half.size, [&](glm::ivec2 at) {
    const glm::ivec2 first = at * 2;
    const glm::ivec2 last = glm::min(first + 1, image.size - 1);
    const auto sum = [&](auto read) {
      return read(image[first]) + read(image[{last.x, first.y}]) + read(image[{first.x, last.y}]) +
             read(image[last]);
    };
    half[at] = space == ColourSpace::Srgb
                   ? toPixel(0.25F * sum([](Pixel pixel) { return toLinear(pixel); }))
                   : Pixel((sum([](Pixel pixel) { return glm::ivec4(pixel); }) + 2) / 4);
  });
  return half;
}

glm::vec4 meanColour(const Image& image, int rows) {
  return meanOf(std::span(image.values).first(image.indexOf({0, rows})));
}

void fillTransparent(Image& image) {
  const auto transparent = [](Pixel pixel) { return pixel.a == 0; };
  if (std::ranges::none_of(image.values, transparent)) return;
  const glm::vec4 whole = meanColour(image, image.size.y);
  for (int y = 0; y < image.size.y; ++y) {
    const std::span row(&image[{0, y}], static_cast<std::size_t>(image.size.x));
    const glm::vec4 ofRow = meanOf(row);
    const Pixel filler = toPixel({glm::vec3(ofRow.a > 0 ? ofRow : whole), 0});
    std::ranges::replace_if(row, transparent, filler);
  }
}

}  // namespace engine
