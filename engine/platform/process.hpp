#pragma once

#include <cstddef>
#include <filesystem>

namespace engine {

/// The most memory that this process has held, in bytes.
std::size_t peakMemory();

std::filesystem::path homeFolder();

bool isErrorStreamATerminal();
bool isOutputStreamATerminal();

/// While one lives, Ctrl+C and the like only set a flag, so that work can stop and clean up after itself.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  static bool interrupted();
};

}  // namespace engine
