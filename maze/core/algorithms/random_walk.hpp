#pragma once

#include "maze/core/cell.hpp"
#include "maze/core/random.hpp"

namespace maze {

/// Steps to random neighbours inside a grid of at least two cells, at two random bits a step.
class RandomWalk {
 public:
  RandomWalk(Size size, Random random) : size_(size), random_(random) {}

  /// Moves `cell`, and returns the side that it left by.
  Side step(Cell& cell) {
    while (true) {
      if (stepsLeft_-- == 0) {
        bits_ = random_.next();
        stepsLeft_ = 31;
      }
      const auto side = static_cast<Side>(bits_ & 3U);
      bits_ >>= 2U;
      if (size_.contains(neighbour(cell, side))) {
        cell = neighbour(cell, side);
        return side;
      }
    }
  }

 private:
  Size size_;
  Random random_;
  std::uint64_t bits_ = 0;
  int stepsLeft_ = 0;
};

}  // namespace maze
