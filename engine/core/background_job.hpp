#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>

#include "engine/core/progress.hpp"

namespace engine {

/// Runs one task at a time on another thread. Only the newest request waits, so stale work never queues.
/// Use it from one thread, and call `poll` until it is no longer `busy`.
template <class Result>
class BackgroundJob {
 public:
  using Task = std::function<Result(const Progress&)>;

  BackgroundJob() = default;
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;
  ~BackgroundJob() { cancel(); }

  /// A running task is cancelled, but a quick one may finish first, so that a dragged slider shows results.
  void start(Task task) {
    waiting_ = std::move(task);
    if (running_.valid()) {
      deadline_ = std::min(deadline_.load(), startedAt_ + kGrace);
    } else {
      launch();
    }
  }

  /// No result of the tasks started so far will be delivered.
  void cancel() {
    waiting_ = nullptr;
    deadline_ = kDiscarded;
  }

  /// The result of a task that has ended, waiting up to `patience` for it. Rethrows what the task threw.
  std::optional<Result> poll(std::chrono::milliseconds patience = {}) {
    if (!running_.valid() || running_.wait_for(patience) != std::future_status::ready) return std::nullopt;
    std::future<Result> ended = std::move(running_);
    const bool discarded = deadline_.load() == kDiscarded;
    const bool superseded = waiting_ != nullptr;
    if (superseded) launch();
    if (discarded) return std::nullopt;
    try {
      return ended.get();
    } catch (...) {
      if (superseded) return std::nullopt;
      throw;
    }
  }

  [[nodiscard]] bool busy() const { return running_.valid(); }
  [[nodiscard]] double progress() const { return progress_; }
  [[nodiscard]] std::chrono::duration<double> elapsed() const { return Clock::now() - startedAt_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kGrace{200};
  static constexpr Clock::time_point kDiscarded = Clock::time_point::min();

  void launch() {
    startedAt_ = Clock::now();
    deadline_ = Clock::time_point::max();
    progress_ = 0;
    running_ = std::async(std::launch::async, std::exchange(waiting_, nullptr), [this](double done) {
      progress_ = done;
      if (Clock::now() > deadline_.load()) throw Cancelled{};
    });
  }

  Task waiting_;
  Clock::time_point startedAt_;
  std::atomic<Clock::time_point> deadline_{Clock::time_point::max()};
  std::atomic<double> progress_{0};
  std::future<Result> running_;  // last, so that the thread is joined before the members that it uses go
};

}  // namespace engine
