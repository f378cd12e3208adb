#pragma once

#include "engine/core/camera.hpp"
#include "engine/platform/input.hpp"
#include "maze/scene/kit.hpp"

namespace maze {

/// What the movement keys ask for: right, up and ahead, at unit length unless Shift hurries it.
glm::dvec3 wishedMotion(const engine::Input& input);

/// Turns the head by the motion of the mouse.
void lookAround(engine::Camera& camera, glm::dvec2 pixels);

/// Flies, looks, orbits, pans and zooms. The wheel changes `speed`, a factor, while the right button is held.
void fly(engine::Camera& camera, double& speed, const engine::Input& input, double seconds, const Kit& kit);

/// Pans and zooms an orthographic view from the top.
void steerTopView(engine::Camera& camera, const engine::Input& input, double seconds, const Kit& kit);

/// The point that the camera looks at: on the maze's floor, or not far ahead if it looks over that.
glm::dvec3 focusOf(const engine::Camera& camera, const Kit& kit);

}  // namespace maze
