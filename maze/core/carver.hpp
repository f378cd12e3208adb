#pragma once

#include <bit>
#include <vector>

#include "maze/core/progress.hpp"
#include "maze/core/recipe.hpp"

namespace maze {

/// One thing that happened while a maze was carved.
struct CarveStep {
  enum class Kind : std::uint8_t {
    /// The wall on `side` of `cell` was removed, moving to the neighbour.
    Open,
    /// As `Open`, and the neighbour went on a stack.
    Advance,
    /// `cell` came off the stack, moving to the neighbour on `side`.
    Retreat,
    /// A wall was built on `side` of `cell`.
    Close,
  };
  Cell cell;
  Side side = Side::North;
  Kind kind = Kind::Open;
};
using CarveLog = std::vector<CarveStep>;

/// The grid being carved. Every change goes through here, so playback and full speed share all code.
struct Carver {
  const Recipe& recipe;
  const Progress& progress;
  Grid grid;
  /// Null when nobody watches.
  CarveLog* log = nullptr;
  /// The tutorial's stream: the backtracker draws from it, and then the doors.
  UnrealStream stream{recipe.seed};
  StepCounter steps{progress, recipe.size.count()};

  void open(Cell cell, Side side) { change({cell, side, CarveStep::Kind::Open}); }
  void close(Cell cell, Side side) { change({cell, side, CarveStep::Kind::Close}); }

  void change(CarveStep step) {
    grid.setWall(step.cell, step.side, step.kind == CarveStep::Kind::Close);
    if (log != nullptr) log->push_back(step);
    steps.step();
  }
};

/// The flags of the sides whose neighbour is inside `size` and passes `test`.
template <class Test>
unsigned sidesWhere(Size size, Cell cell, Test&& test) {
  unsigned flags = 0;
  for (const Side side : kSides) {
    const Cell next = neighbour(cell, side);
    flags |= flagOf(side) * unsigned{size.contains(next) && test(next)};
  }
  return flags;
}

/// The `index`th side among `flags`, in the order north, east, south, west.
constexpr Side nthSide(unsigned flags, int index) {
  for (; index > 0; --index) flags &= flags - 1;
  return static_cast<Side>(std::countr_zero(flags));
}

/// `flags` must not be 0.
inline Side pickSide(unsigned flags, Random& random) {
  return nthSide(flags, random.below(std::popcount(flags)));
}

/// Removes and returns `items[index]` in constant time, at the cost of the order.
template <class Item>
Item takeUnordered(std::vector<Item>& items, std::size_t index) {
  const Item item = items[index];
  items[index] = items.back();
  items.pop_back();
  return item;
}

}  // namespace maze
