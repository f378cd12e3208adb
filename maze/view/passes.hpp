#pragma once

#include "maze/view/frame.hpp"

namespace maze {

enum class Opacity : std::uint8_t { Opaque, Blended };

/// The parts of that opacity, of instances that have been uploaded.
void drawInstances(Frame& frame, const engine::DrawList& list, Opacity opacity, DebugColour colour);

/// The sky, and the ground around the maze, behind what has been drawn.
void drawBackdrop(Frame& frame);

/// All of the maze that lies beyond the instances. Needs blending.
void drawFarField(Frame& frame, const Sight& sight);

/// The paint, the solution and the markers. Needs blending.
void drawMarks(Frame& frame);

}  // namespace maze
