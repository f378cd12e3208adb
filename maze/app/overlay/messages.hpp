#pragma once

#include "maze/app/viewer/session.hpp"

namespace maze {

/// The progress bar and the notices, at the top right.
void drawMessages(Session& session);

/// Returns false when the user closes it.
bool drawKeySheet();

}  // namespace maze
