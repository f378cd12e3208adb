#include "maze/core/bit_plane.hpp"

#include <bit>

namespace maze {

BitPlane::BitPlane(Size size, bool value)
    : size_(size),
      wordsPerRow_((size.width + kWordBits - 1) / kWordBits),
      words_(Size{wordsPerRow_, size.height}.count()) {
  if (value) forEachWord(size, [this](Cell first) { setWord(first, ~Word{0}); });
}

std::size_t BitPlane::count() const {
  std::size_t total = 0;
  for (const Word word : words_) total += static_cast<std::size_t>(std::popcount(word));
  return total;
}

}  // namespace maze
