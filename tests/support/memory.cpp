#include "tests/support/memory.hpp"

#include <malloc.h>
#include <unistd.h>

#include <fstream>

namespace support {

MemoryHeld MemoryHeld::now() {
  malloc_trim(0);
  std::size_t mappedPages = 0;
  std::size_t residentPages = 0;
  std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
  const auto heap = mallinfo2();
  return {heap.uordblks + heap.hblkhd, residentPages * static_cast<std::size_t>(getpagesize())};
}

}  // namespace support
