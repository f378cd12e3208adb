#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>

#include "tests/support/scratch.hpp"

namespace support {

/// A shell command, running in a scratch folder. `mazeview` is on its path, and it has no display.
class Process {
 public:
  Process(const Scratch& scratch, const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// The exit status; 128 and more for a signal.
  int wait();
  void interrupt() const;
  [[nodiscard]] std::string output() const { return streams_.read("output"); }
  [[nodiscard]] std::string errors() const { return streams_.read("errors"); }

 private:
  Scratch streams_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

struct Outcome {
  int status = 0;
  std::string output;
  std::string errors;
};

Outcome run(const Scratch& scratch, const std::string& command);

/// Tries again and again, for up to a minute.
bool eventually(const std::function<bool()>& holds);

}  // namespace support
