#pragma once

#include <string_view>
#include <vector>

#include "engine/core/stopwatch.hpp"
#include "engine/render/gl_object.hpp"

namespace engine {

struct PassTime {
  std::string_view name;
  Milliseconds cpu{};
  Milliseconds gpu{};
};

/// Times the passes of one frame. It waits for each to be drawn, so a timed frame is slower.
class PassTimer {
 public:
  /// A software renderer draws while it is waited for, so there the wait itself is timed.
  explicit PassTimer(bool software) : software_(software) {}

  template <class Pass>
  void time(std::string_view name, Pass&& pass) {
    Stopwatch watch;
    glBeginQuery(GL_TIME_ELAPSED, query_.name());
    pass();
    glEndQuery(GL_TIME_ELAPSED);
    const Milliseconds submitting = watch.lap();
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(query_.name(), GL_QUERY_RESULT, &nanoseconds);
    times_.push_back({name, submitting, software_ ? watch.lap() : std::chrono::nanoseconds(nanoseconds)});
  }

  [[nodiscard]] const std::vector<PassTime>& times() const { return times_; }

 private:
  bool software_;
  GlObject<GlKind::Query> query_;
  std::vector<PassTime> times_;
};

}  // namespace engine
