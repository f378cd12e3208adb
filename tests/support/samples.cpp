#include "tests/support/samples.hpp"

#include <fmt/format.h>

#include "engine/io/image_file.hpp"
#include "maze/core/random.hpp"

namespace support {

std::string boxesObj(const std::vector<engine::Bounds>& boxes) {
  std::string text;
  for (const auto& [low, high] : boxes) {
    for (const float z : {low.z, high.z}) {
      text += fmt::format("v {0} {2} {4}\nv {1} {2} {4}\nv {1} {3} {4}\nv {0} {3} {4}\n", low.x, high.x,
                          low.y, high.y, z);
    }
    text += "f -5 -6 -7 -8\nf -4 -3 -2 -1\nf -8 -7 -3 -4\nf -6 -5 -1 -2\nf -7 -6 -2 -3\nf -5 -8 -4 -1\n";
  }
  return text;
}

std::string slabObj(float height, float thickness) {
  return boxesObj({{{-1, 0, -thickness / 2}, {1, height, thickness / 2}}});
}

std::string fenceObj() {
  std::vector<engine::Bounds> boxes{{{-1, 1.5F, -0.03F}, {1, 1.6F, 0.03F}}};
  for (const float x : {-0.8F, -0.4F, 0.0F, 0.4F, 0.8F})
    boxes.push_back({{x - 0.06F, 0, -0.05F}, {x + 0.06F, 2, 0.05F}});
  return boxesObj(boxes);
}

std::string archObj(float thickness) {
  const float half = thickness / 2;
  return boxesObj({{{-1, 0, -half}, {-0.4F, 1.8F, half}},
                   {{0.4F, 0, -half}, {1, 1.8F, half}},
                   {{-1, 1.8F, -half}, {1, 2.5F, half}}});
}

std::string staggeredObj() {
  return boxesObj({{{-1, 0, 0.15F}, {0.02F, 2.5F, 0.2F}}, {{-0.02F, 0, -0.2F}, {1, 2.5F, -0.15F}}});
}

std::string reliefObj(int side) {
  std::string text;
  maze::Random random(1);
  const double step = 1.0 / side;
  for (const int facing : {1, -1}) {
    engine::forEachTexel(glm::ivec2(side + 1), [&](glm::ivec2 at) {
      const bool rim = at.x % side == 0 || at.y % side == 0;
      const double depth = rim ? 0.1 : 0.1 - random.below(100) * step * 0.004;
      text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", facing * (2 * at.x * step - 1), 2.5 * at.y * step,
                          facing * depth);
    });
    engine::forEachTexel(glm::ivec2(side), [&](glm::ivec2 at) {
      const int first = (at.y - side - 1) * (side + 1) + at.x;
      text += fmt::format("f {} {} {} {}\n", first, first + 1, first + side + 2, first + side + 1);
    });
  }
  return text +
         "v -1 0 .1\nv -1 2.5 .1\nv -1 2.5 -.1\nv -1 0 -.1\nv 1 0 -.1\nv 1 2.5 -.1\nv 1 2.5 .1\nv 1 0 .1\n"
         "f -8 -7 -6 -5\nf -4 -3 -2 -1\nf -7 -2 -3 -6\n";
}

std::string checkerPng(engine::Pixel first, engine::Pixel second) {
  engine::Image image({8, 8});
  engine::forEachTexel(image.size,
                       [&](glm::ivec2 at) { image[at] = (at.x / 2 + at.y / 2) % 2 == 0 ? first : second; });
  return engine::encodePng(image);
}

Difference compare(const engine::Image& first, const engine::Image& second) {
  if (first.size != second.size) return {255, 1};
  Difference sum;
  for (std::size_t index = 0; index < first.values.size(); ++index) {
    const glm::ivec3 gap = glm::abs(glm::ivec3(first.values[index]) - glm::ivec3(second.values[index]));
    sum.mean += (gap.r + gap.g + gap.b) / 3.0;
    sum.visible += std::max({gap.r, gap.g, gap.b}) > 12 ? 1 : 0;
  }
  const auto count = static_cast<double>(first.values.size());
  return {sum.mean / count, sum.visible / count};
}

engine::Image shrunk(const engine::Image& image, int factor) {
  engine::Image small(image.size / factor);
  engine::forEachTexel(small.size, [&](glm::ivec2 at) {
    glm::ivec4 sum(factor * factor / 2);
    engine::forEachTexel(glm::ivec2(factor),
                         [&](glm::ivec2 offset) { sum += glm::ivec4(image[at * factor + offset]); });
    small[at] = sum / (factor * factor);
  });
  return small;
}

}  // namespace support
