#pragma once

#include <optional>
#include <string_view>

#include "engine/core/background_job.hpp"

namespace maze {

/// Work in progress, for a progress bar.
struct Activity {
  std::string_view label;
  double done = 0;
};

/// None for a job that is idle, or so young that a bar would only flicker.
template <class Result>
std::optional<Activity> activityOf(const engine::BackgroundJob<Result>& job, std::string_view label) {
  if (!job.busy() || job.elapsed() < std::chrono::milliseconds(250)) return std::nullopt;
  return Activity{label, job.progress()};
}

/// How long a frame waits for a job that has only just begun: a small change then shows at once.
template <class Result>
std::chrono::milliseconds patienceFor(const engine::BackgroundJob<Result>& job) {
  return std::chrono::milliseconds(job.elapsed() < std::chrono::milliseconds(5) ? 10 : 0);
}

/// The share of a frame that goes to uploading a large grid.
inline constexpr std::chrono::milliseconds kUploadBudget{10};

}  // namespace maze
