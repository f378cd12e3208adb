#pragma once

#include <cstddef>
#include <functional>

namespace maze {

/// Told the share of a long job that is done. It cancels the job by throwing.
using Progress = std::function<void(double)>;

inline void ignoreProgress(double /*done*/) {}

inline void reportShare(const Progress& progress, auto done, auto total) {
  progress(static_cast<double>(done) / static_cast<double>(total));
}

/// Counts the steps of a hot loop, and reports only now and then.
class StepCounter {
 public:
  StepCounter(const Progress& progress, std::size_t total) : progress_(progress), total_(total) {}

  void step() { tick(1); }
  /// Work that gets no nearer to the end, but must still be open to cancelling.
  void idle() { tick(0); }

 private:
  static constexpr std::size_t kTicksPerReport = 1U << 16U;

  void tick(std::size_t gained) {
    done_ += gained;
    if (++ticks_ % kTicksPerReport == 0) reportShare(progress_, done_, total_);
  }

  const Progress& progress_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::size_t ticks_ = 0;
};

}  // namespace maze
