#pragma once

#include <functional>
#include <utility>

namespace engine {

/// Told the share of a long job that is done. It cancels the job by throwing.
using Progress = std::function<void(double)>;

inline void ignoreProgress(double /*done*/) {}

/// Progress for the stretch of a job from share `from` to share `to`.
inline Progress stageOf(Progress whole, double from, double to) {
  return [whole = std::move(whole), from, to](double done) { whole(from + (to - from) * done); };
}

/// What a `Progress` throws. Not a `std::exception`, so that no handler takes it for bad input.
struct Cancelled {};

}  // namespace engine
