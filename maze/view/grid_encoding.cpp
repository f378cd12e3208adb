#include "maze/view/grid_encoding.hpp"

#include <array>

namespace maze {
namespace {

constexpr Size kTile{4, 3};
/// One word of a row of cells reaches over this many tiles and the cell before them.
constexpr int kTilesInWord = (BitPlane::kWordBits - 1) / kTile.width;

using Rows = std::array<BitPlane::Word, kTile.height + 1>;

Rows rowsFrom(const BitPlane& plane, Cell first) {
  Rows rows{};
  for (BitPlane::Word& row : rows) row = plane.word({first.column, first.row++});
  return rows;
}

/// Five bits of each row, side by side.
std::uint32_t byRows(const Rows& rows, int column) {
  BitPlane::Word bits = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) bits |= (rows[row] >> column & 31U) << 5 * row;
  return static_cast<std::uint32_t>(bits);
}

/// Four columns of four bits.
std::uint32_t byColumns(const Rows& rows, int column) {
  static constexpr std::array<std::uint32_t, 16> kSpread{0x0000, 0x0001, 0x0010, 0x0011, 0x0100, 0x0101,
                                                         0x0110, 0x0111, 0x1000, 0x1001, 0x1010, 0x1011,
                                                         0x1100, 0x1101, 0x1110, 0x1111};
  std::uint32_t bits = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) bits |= kSpread[rows[row] >> column & 15U] << row;
  return bits;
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

PostBitsLayout::PostBitsLayout(const Grid& grid)
    : tiles_{(grid.size().width + 2) / kTile.width + 1, (grid.size().height + 2) / kTile.height + 1},
      planes_(grid.solid().empty() ? 1 : 2) {}

std::size_t PostBitsLayout::encodeStrip(const Grid& grid, int strip,
                                        std::vector<std::uint32_t>& words) const {
  const bool solids = strip >= tiles_.height;
  words.clear();
  for (Cell post{-1, strip % tiles_.height * kTile.height - 1}; std::ssize(words) < tiles_.width;
       post.column += kTilesInWord * kTile.width) {
    const Cell west = neighbour(post, Side::West);
    const Rows wide =
        solids ? rowsFrom(grid.solid(), neighbour(west, Side::North)) : rowsFrom(grid.walls(Axis::X), west);
    const Rows tall = solids ? Rows{} : rowsFrom(grid.walls(Axis::Z), neighbour(post, Side::North));
    for (int column = 0; column < kTilesInWord * kTile.width; column += kTile.width) {
      const std::uint32_t bits = byRows(wide, column);
      words.push_back(solids ? bits : (bits & 0x7FFFU) | byColumns(tall, column) << 16U);
    }
  }
  words.resize(static_cast<std::size_t>(tiles_.width));
  return static_cast<std::size_t>(strip) * words.size();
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
