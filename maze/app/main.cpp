#include <iostream>

#include "maze/app/building.hpp"
#include "maze/app/commands/commands.hpp"
#include "maze/app/option_values.hpp"
#include "maze/app/viewer/viewer.hpp"

namespace {

void run(const maze::Invocation& invocation) {
  switch (invocation.command) {
    case maze::Command::View: return maze::runViewer(invocation.settings);
    case maze::Command::Render: return maze::runRender(invocation);
    case maze::Command::Export: return maze::runExport(invocation);
    case maze::Command::Info: return maze::runInfo(invocation);
    case maze::Command::Bench: return maze::runBench(invocation);
  }
}

int fail(int status) {
  std::cerr << "mazeview: " << maze::describeCurrentError() << '\n';
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (const auto invocation = maze::parseCommandLine({argv, static_cast<std::size_t>(argc)}))
      run(*invocation);
    return 0;
  } catch (const maze::UsageError&) {
    return fail(2);
  } catch (...) {
    return fail(1);
  }
}
