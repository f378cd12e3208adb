// The tutorial's depth-first backtracker, draw for draw. It is fast because the grid is padded (no
// bounds tests), each cell stores the way back (no stack), and a table makes the choice (no list).
#include <algorithm>
#include <cstring>

#include "maze/core/algorithms.hpp"

namespace maze {
namespace {

/// What a cell of the padded grid holds: `kUnvisited`, or the flag of the side it was entered by, doubled.
using Trail = std::uint8_t;
constexpr Trail kUnvisited = 1;
constexpr Trail kNoWayBack = 0;
constexpr Trail trailTowards(Side side) { return static_cast<Trail>(flagOf(side) << 1U); }

class TrailGrid {
 public:
  explicit TrailGrid(Size size)
      : padded_{size.width + 2, size.height + 2}, cells_(padded_.count() + BitPlane::kWordBits, kNoWayBack) {
    for (int row = 0; row < size.height; ++row) std::fill_n(at({0, row}), size.width, kUnvisited);
  }

  Trail* at(Cell cell) { return &cells_[padded_.indexOf({cell.column + 1, cell.row + 1})]; }
  Cell cellAt(const Trail* trail) const {
    const Cell padded = padded_.cellAt(static_cast<std::size_t>(trail - cells_.data()));
    return {padded.column - 1, padded.row - 1};
  }
  [[nodiscard]] std::ptrdiff_t pitch() const { return padded_.width; }

  /// Which of the 64 cells from `first` eastwards lead back through `side`.
  BitPlane::Word leadingBack(Cell first, Side side) {
    static_assert(std::endian::native == std::endian::little);
    BitPlane::Word bits = 0;
    for (int offset = 0; offset < BitPlane::kWordBits; offset += 8) {
      BitPlane::Word eight = 0;
      std::memcpy(&eight, at(first) + offset, sizeof eight);
      eight = eight >> std::countr_zero(trailTowards(side)) & 0x0101010101010101U;
      bits |= (eight * 0x0102040810204080U >> 56U) << offset;  // gathers one bit from each byte
    }
    return bits;
  }

 private:
  Size padded_;
  std::vector<Trail> cells_;
};

/// A draw picks the same of 1, 2, 3 or 4 neighbours throughout each twelfth of its range. Finding the
/// twelfth does not wait for the neighbours, which shortens the loop's chain of dependent steps.
constexpr int kTwelfths = 12;
std::size_t twelfthOf(float fraction) {
  const int twelfth = static_cast<int>(fraction * 3.0F) * 4 + static_cast<int>(fraction * 4.0F);
  return static_cast<std::size_t>(twelfth);
}

struct Move {
  std::int32_t offset = 0;
  Trail wayBack = kNoWayBack;
  Side side = Side::North;
};

/// `forward[twelfth][free neighbours]`, and `back[trail]`.
struct MoveTables {
  std::array<std::array<Move, kAllWalls + 1>, kTwelfths> forward{};
  std::array<Move, trailTowards(Side::West) + 1> back{};

  explicit MoveTables(std::ptrdiff_t pitch) {
    const auto towards = [pitch](Side side) {
      const Cell step = neighbour({}, side);
      return Move{static_cast<std::int32_t>(step.row * pitch + step.column), trailTowards(opposite(side)),
                  side};
    };
    for (const Side side : kSides) back[trailTowards(side)] = towards(side);
    for (std::size_t twelfth = 0; twelfth < kTwelfths; ++twelfth) {
      const int ofThree = static_cast<int>(twelfth / 4);
      const int ofFour = static_cast<int>(twelfth % 4);
      const std::array picks{0, 0, ofFour / 2, ofThree, ofFour};
      for (unsigned free = 1; free <= kAllWalls; ++free) {
        forward[twelfth][free] = towards(nthSide(free, picks[static_cast<std::size_t>(std::popcount(free))]));
      }
    }
  }
};

/// `observe(cell, side, kind)` sees each move.
template <class Observer>
void walk(Carver& carver, TrailGrid& trails, Observer observe) {
  const Size size = carver.recipe.size;
  const std::ptrdiff_t pitch = trails.pitch();
  const MoveTables moves(pitch);
  UnrealStream stream = carver.stream;
  Trail* here =
      trails.at(size.cellAt(static_cast<std::size_t>(stream.below(static_cast<int>(size.count())))));
  *here = kNoWayBack;

  const auto freeNeighbours = [&]() -> unsigned {
    return (here[-pitch] & 1U) | (here[1] & 1U) << 1U | (here[pitch] & 1U) << 2U | (here[-1] & 1U) << 3U;
  };
  const auto retreat = [&] {
    const Move move = moves.back[*here];
    observe(here, move.side, CarveStep::Kind::Retreat);
    here += move.offset;
  };
  for (std::size_t visited = 1; visited < size.count(); ++visited) {
    unsigned free = freeNeighbours();
    for (; free == 0; free = freeNeighbours()) retreat();
    const Move move = moves.forward[twelfthOf(stream.fraction())][free];
    observe(here, move.side, CarveStep::Kind::Advance);
    here += move.offset;
    *here = move.wayBack;
    if (visited % (1U << 18U) == 0) reportShare(carver.progress, visited, size.count());
  }
  while (*here != kNoWayBack) retreat();
  carver.stream = stream;
}

}  // namespace

void carveBacktracker(Carver& carver) {
  TrailGrid trails(carver.recipe.size);
  if (carver.log == nullptr) {
    walk(carver, trails, [](const Trail*, Side, CarveStep::Kind) {});
  } else {
    walk(carver, trails, [&](const Trail* trail, Side side, CarveStep::Kind kind) {
      carver.log->push_back({trails.cellAt(trail), side, kind});
    });
  }
  for (const Side side : {Side::North, Side::West}) {
    BitPlane& walls = carver.grid.walls(edgeOf({}, side).axis);
    forEachWord(walls.size(), [&](Cell first) {
      walls.setWord(first, ~(trails.leadingBack(first, side) |
                             trails.leadingBack(neighbour(first, side), opposite(side))));
    });
  }
}

}  // namespace maze
