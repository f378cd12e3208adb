#pragma once

#include <chrono>

namespace engine {

using Milliseconds = std::chrono::duration<double, std::milli>;

class Stopwatch {
 public:
  [[nodiscard]] Milliseconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

  /// The time since the last lap.
  Milliseconds lap() {
    const auto before = start_;
    start_ = std::chrono::steady_clock::now();
    return start_ - before;
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace engine
