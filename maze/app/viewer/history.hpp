#pragma once

#include <deque>

#include "maze/app/settings.hpp"

namespace maze {

/// Undo and redo for settings.
class History {
 public:
  explicit History(Settings first) : states_{std::move(first)} {}

  /// Call it when an edit is over, so that a whole drag of a slider is one step.
  void record(const Settings& settings) {
    constexpr std::size_t kMostSteps = 100;
    if (settings == states_[current_]) return;
    states_.resize(current_ + 1);
    states_.push_back(settings);
    if (states_.size() > kMostSteps) states_.pop_front();
    current_ = states_.size() - 1;
  }

  [[nodiscard]] bool canUndo() const { return current_ > 0; }
  [[nodiscard]] bool canRedo() const { return current_ + 1 < states_.size(); }
  const Settings& undo() { return states_[current_ -= std::size_t{canUndo()}]; }
  const Settings& redo() { return states_[current_ += std::size_t{canRedo()}]; }

 private:
  std::deque<Settings> states_;
  std::size_t current_ = 0;
};

}  // namespace maze
