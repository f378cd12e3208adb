#pragma once

#include "maze/app/command_line.hpp"

namespace maze {

void runRender(const Invocation& invocation);
void runExport(const Invocation& invocation);
void runInfo(const Invocation& invocation);
void runBench(const Invocation& invocation);

}  // namespace maze
