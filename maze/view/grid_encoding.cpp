#include "maze/view/grid_encoding.hpp"

#include <array>

namespace maze {
namespace {

constexpr int kStripStride = 31;
/// The first strip starts this far before the grid.
constexpr int kLead = 2;

void transposeBits(std::array<std::uint32_t, 32>& rows) {
  std::uint32_t mask = 0x0000FFFFU;
  for (std::size_t gap = 16; gap != 0; gap /= 2, mask ^= mask << gap) {
    for (std::size_t row = 0; row < rows.size(); row = (row + gap + 1) & ~gap) {
      const std::uint32_t differing = (rows[row] >> gap ^ rows[row + gap]) & mask;
      rows[row] ^= differing << gap;
      rows[row + gap] ^= differing;
    }
  }
}

template <std::size_t Channels>
void halveBand(std::vector<std::uint8_t>& bytes, std::size_t width, std::size_t height) {
  const std::size_t pitch = 2 * width * Channels;
  std::vector<std::uint8_t> half(width * height * Channels);
  for (std::size_t y = 0; y < height; ++y) {
    const std::uint8_t* upper = &bytes[2 * y * pitch];
    std::uint8_t* out = &half[y * width * Channels];
    const std::size_t rounding = 1 + y % 2;  // up and down in turn, so that the mean does not drift
    for (std::size_t x = 0; x < width; ++x) {
      for (std::size_t channel = 0; channel < Channels; ++channel) {
        const std::uint8_t* first = upper + 2 * x * Channels + channel;
        out[x * Channels + channel] = static_cast<std::uint8_t>(
            (rounding + first[0] + first[Channels] + first[pitch] + first[pitch + Channels]) / 4);
      }
    }
  }
  bytes = std::move(half);
}

}  // namespace

LineBitsLayout::LineBitsLayout(const Grid& grid) {
  const Size size = grid.size();
  lines_ = glm::ivec3(size.width, size.height, size.height) + 3;
  strips_ = (glm::ivec3(size.height, size.width, size.width) + kLead) / kStripStride + 1;
  if (grid.solid().empty()) strips_.z = 0;
  for (int plane = 0; plane < 3; ++plane)
    starts_[plane + 1] = starts_[plane] + lines_[plane] * strips_[plane];
}

std::size_t LineBitsLayout::encodeStrip(const Grid& grid, int strip,
                                        std::vector<std::uint32_t>& words) const {
  int plane = 0;
  while (strip >= strips_[plane]) strip -= strips_[plane++];
  const int first = strip * kStripStride - kLead;
  words.clear();
  if (plane == 0) {
    for (int line = -1; std::ssize(words) < lines_.x; line += 32) {
      std::array<std::uint32_t, 32> block{};
      int row = first;
      for (std::uint32_t& bits : block)
        bits = static_cast<std::uint32_t>(grid.walls(Axis::Z).word({line, row++}));
      transposeBits(block);
      words.insert(words.end(), block.begin(), block.end());
    }
    words.resize(static_cast<std::size_t>(lines_.x));
  } else {
    const BitPlane& bits = plane == 1 ? grid.walls(Axis::X) : grid.solid();
    for (int line = -1; line < lines_[plane] - 1; ++line)
      words.push_back(static_cast<std::uint32_t>(bits.word({first, line})));
  }
  return static_cast<std::size_t>(starts_[plane]) + static_cast<std::size_t>(strip) * words.size();
}

DensityLayout::DensityLayout(const Grid& grid)
    : size_((glm::ivec2(grid.size().width, grid.size().height) + 2 * kBandRows - 1) / (2 * kBandRows) *
            kBandRows),
      channels_(grid.solid().empty() ? 2 : 4) {}

void DensityLayout::encodeBand(const Grid& grid, int band, std::vector<std::uint8_t>& bytes) const {
  constexpr std::array<std::uint8_t, 8> kShares{0, 64, 128, 191, 255};
  constexpr BitPlane::Word kEven = 0x5555555555555555U;
  const std::array planes{&grid.walls(Axis::Z), &grid.walls(Axis::X), &grid.solid()};
  const auto channels = static_cast<std::size_t>(channels_);
  bytes.resize(Size{size_.x, kBandRows}.count() * channels);
  std::uint8_t* out = bytes.data();
  forEachWord({2 * size_.x, kBandRows}, [&](Cell inBand) {
    const Cell first{inBand.column, 2 * (band * kBandRows + inBand.row)};
    for (std::size_t channel = 0; channel < std::min(channels, planes.size()); ++channel) {
      // Two-bit counts of each pair of neighbours, in the upper and the lower row.
      const auto pairs = [](BitPlane::Word bits) { return (bits & kEven) + (bits >> 1U & kEven); };
      const BitPlane::Word upper = pairs(planes[channel]->word(first));
      const BitPlane::Word lower = pairs(planes[channel]->word(neighbour(first, Side::South)));
      for (std::size_t texel = 0; texel < 32; ++texel) {
        out[texel * channels + channel] = kShares[(upper >> 2 * texel & 3U) + (lower >> 2 * texel & 3U)];
      }
    }
    out += 32 * channels;
  });
}

void DensityLayout::reduceBand(int level, std::vector<std::uint8_t>& bytes) const {
  (channels_ == 2 ? halveBand<2> : halveBand<4>)(bytes, static_cast<std::size_t>(size_.x >> level),
                                                 static_cast<std::size_t>(kBandRows >> level));
}

}  // namespace maze
