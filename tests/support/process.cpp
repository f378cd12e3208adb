#include "tests/support/process.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "engine/core/stopwatch.hpp"

namespace support {

Process::Process(const Scratch& scratch, const std::string& command) {
  std::string shell = "sh";
  std::string flag = "-c";
  std::string script = fmt::format(
      "unset DISPLAY WAYLAND_DISPLAY; PATH='{}':$PATH; cd '{}'; export XDG_RUNTIME_DIR=\"$PWD\"; "
      "exec >'{}' 2>'{}' </dev/null; {}",
      std::filesystem::path(MAZEVIEW_PROGRAM).parent_path().string(), scratch.folder().string(),
      streams_.write("output", "").string(), streams_.write("errors", "").string(), command);
  const std::array<char*, 4> arguments{shell.data(), flag.data(), script.data(), nullptr};
  if (posix_spawnp(&id_, "sh", nullptr, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("cannot start a shell");
}

Process::~Process() {
  if (!status_) interrupt();
  wait();
}

int Process::wait() {
  if (int status = 0; !status_) {
    waitpid(id_, &status, 0);
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return *status_;
}

void Process::interrupt() const { kill(id_, SIGTERM); }

Outcome run(const Scratch& scratch, const std::string& command) {
  Process process(scratch, command);
  return {process.wait(), process.output(), process.errors()};
}

bool eventually(const std::function<bool()>& holds) {
  for (const engine::Stopwatch watch; watch.elapsed() < std::chrono::minutes(1);) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

}  // namespace support
