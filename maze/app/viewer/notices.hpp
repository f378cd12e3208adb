#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/stopwatch.hpp"

namespace maze {

struct Notice {
  enum class Level : std::uint8_t { News, Warning, Error };
  Level level = Level::News;
  std::string text;
  engine::Stopwatch age{};
};

/// Messages for the user. News fades after a while; warnings and errors stay until they are dismissed.
class Notices {
 public:
  void post(Notice::Level level, std::string text) {
    constexpr std::size_t kMost = 4;
    withdraw(text);
    if (list_.size() == kMost) dismiss(0);
    list_.push_back({level, std::move(text)});
    posted_ = true;
  }
  void dismiss(std::size_t index) { list_.erase(list_.begin() + static_cast<std::ptrdiff_t>(index)); }
  /// For a fault that has been mended.
  void withdraw(std::string_view text) {
    std::erase_if(list_, [&](const Notice& notice) { return notice.text == text; });
  }
  void dismissAll() { list_.clear(); }

  /// Returns true if any came or faded since the last call.
  bool update() {
    const std::size_t faded = std::erase_if(list_, [](const Notice& notice) {
      return notice.level == Notice::Level::News && notice.age.elapsed() > std::chrono::seconds(7);
    });
    return std::exchange(posted_, false) || faded > 0;
  }

  [[nodiscard]] const std::vector<Notice>& list() const { return list_; }

 private:
  std::vector<Notice> list_;
  bool posted_ = false;
};

}  // namespace maze
