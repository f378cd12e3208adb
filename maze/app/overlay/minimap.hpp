#pragma once

#include "maze/app/viewer/session.hpp"

namespace maze {

/// The cells round the camera, north up, with its heading and trail. Only those cells are read.
void drawMinimap(const Session& session);

}  // namespace maze
