#include "engine/platform/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <initializer_list>

namespace engine {
namespace {

volatile std::sig_atomic_t& interruptFlag() {
  static volatile std::sig_atomic_t flag = 0;
  return flag;
}

void handleInterrupts(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
}

}  // namespace

std::size_t peakMemory() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

std::filesystem::path homeFolder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : "/";
}

bool isErrorStreamATerminal() { return isatty(STDERR_FILENO) != 0; }
bool isOutputStreamATerminal() { return isatty(STDOUT_FILENO) != 0; }

InterruptGuard::InterruptGuard() {
  handleInterrupts([](int /*signal*/) { interruptFlag() = 1; });
}

InterruptGuard::~InterruptGuard() { handleInterrupts(SIG_DFL); }

bool InterruptGuard::interrupted() { return interruptFlag() != 0; }

}  // namespace engine
