#pragma once

#include <cstdint>

namespace maze {

using Seed = std::int32_t;

/// Follows the arithmetic of Unreal 5's FRandomStream, so that a seed gives the tutorial's maze.
class UnrealStream {
 public:
  explicit UnrealStream(Seed seed) : state_(static_cast<std::uint32_t>(seed)) {}

  /// In [0, 1), with 23 bits.
  float fraction() {
    state_ = state_ * 196314165U + 907633515U;
    return static_cast<float>(static_cast<std::int32_t>(state_ >> 9U)) * 0x1p-23F;
  }
  /// The product is rounded to float, as Unreal's is: exact arithmetic gives other mazes.
  int below(int count) { return static_cast<int>(fraction() * static_cast<float>(count)); }

 private:
  std::uint32_t state_;
};

/// SplitMix64, for all that need not match Unreal, whose period is too short for a long random walk.
class Random {
 public:
  /// Each purpose has its own sequence, so that changing one setting leaves the other choices alone.
  enum class Purpose : std::uint8_t { Carving, Mask, Rooms, Braid };

  explicit Random(Seed seed, Purpose purpose = Purpose::Carving)
      : state_(mix(static_cast<std::uint32_t>(seed) | std::uint64_t{static_cast<std::uint8_t>(purpose)}
                                                          << 32U)) {}

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }
  template <class Integer>
  Integer below(Integer count) {
    return static_cast<Integer>((next() >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
  }
  bool coin() { return next() >> 63U != 0; }
  bool chance(double probability) { return static_cast<double>(next() >> 11U) * 0x1p-53 < probability; }

 private:
  std::uint64_t state_;
};

}  // namespace maze
