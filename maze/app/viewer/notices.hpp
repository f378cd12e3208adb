#pragma once

#include <algorithm>
#include <string>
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
    std::erase_if(list_, [&](const Notice& notice) { return notice.text == text; });
    if (list_.size() == kMost) dismiss(0);
    list_.push_back({level, std::move(text)});
  }
  void dismiss(std::size_t index) { list_.erase(list_.begin() + static_cast<std::ptrdiff_t>(index)); }
  void dismissAll() { list_.clear(); }

  /// Returns true if any faded.
  bool expire() {
    return std::erase_if(list_, [](const Notice& notice) {
             return notice.level == Notice::Level::News && notice.age.elapsed() > std::chrono::seconds(7);
           }) > 0;
  }

  [[nodiscard]] const std::vector<Notice>& list() const { return list_; }

 private:
  std::vector<Notice> list_;
};

}  // namespace maze
