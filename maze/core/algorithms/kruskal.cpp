// Visits the walls in random order, and removes each one that separates two unconnected pieces.
#include "maze/core/algorithms.hpp"
#include "maze/core/disjoint_sets.hpp"

namespace maze {
namespace {

/// A random order of the numbers below a power of two that takes no memory: a Feistel network.
class Shuffle {
 public:
  Shuffle(std::size_t atLeast, Random random)
      : bits_(static_cast<unsigned>(std::bit_width(atLeast - 1))), key_(random.next()) {}

  [[nodiscard]] std::size_t count() const { return std::size_t{1} << bits_; }

  [[nodiscard]] std::size_t at(std::size_t position) const {
    const unsigned lowBits = bits_ / 2;
    const std::uint64_t lowMask = (std::uint64_t{1} << lowBits) - 1;
    const std::uint64_t highMask = (count() - 1) >> lowBits;
    std::uint64_t low = position & lowMask;
    std::uint64_t high = position >> lowBits;
    for (std::uint64_t round = 0; round < 4; round += 2) {
      high ^= Random::mix(key_ + (low << 2U) + round) & highMask;
      low ^= Random::mix(key_ + (high << 2U) + round + 1) & lowMask;
    }
    return high << lowBits | low;
  }

 private:
  unsigned bits_;
  std::uint64_t key_;
};

}  // namespace

void carveKruskal(Carver& carver) {
  struct Wall {
    Cell cell;
    Side side;
  };
  // Walls come in batches so that their cache misses overlap.
  constexpr std::size_t kBatch = 32;

  const Size size = carver.recipe.size;
  const Shuffle shuffle(2 * size.count(), Random(carver.recipe.seed));
  DisjointSets pieces(size.count());
  const auto itemOf = [size](Cell cell) { return static_cast<DisjointSets::Item>(size.indexOf(cell)); };
  std::vector<Wall> batch;
  for (std::size_t position = 0; position < shuffle.count(); batch.clear()) {
    for (; batch.size() < kBatch && position < shuffle.count(); ++position) {
      const std::size_t number = shuffle.at(position);
      const Wall wall{size.cellAt(number / 2), number % 2 == 0 ? Side::East : Side::South};
      if (!size.contains(neighbour(wall.cell, wall.side))) continue;
      pieces.prefetch(itemOf(wall.cell));
      pieces.prefetch(itemOf(neighbour(wall.cell, wall.side)));
      batch.push_back(wall);
    }
    for (const auto [cell, side] : batch) {
      if (pieces.unite(itemOf(cell), itemOf(neighbour(cell, side)))) carver.open(cell, side);
      carver.steps.idle();
    }
  }
}

}  // namespace maze
