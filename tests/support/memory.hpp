#pragma once

#include <cstddef>

namespace support {

/// What this process holds, in bytes. Freed memory is left out: each thread's pool keeps some megabytes of
/// it, and how many depends on the order in which the threads ran.
struct MemoryHeld {
  /// Allocated and not freed, by the graphics driver too.
  std::size_t heap = 0;
  /// In RAM, which also counts stacks and what was mapped directly.
  std::size_t resident = 0;

  static MemoryHeld now();
};

}  // namespace support
