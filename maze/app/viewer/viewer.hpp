#pragma once

#include "maze/app/settings.hpp"

namespace maze {

/// Opens the window, and returns when it is closed. Throws if the first maze or kit cannot be built.
void runViewer(const Settings& settings);

}  // namespace maze
