#pragma once

#include "engine/io/model.hpp"
#include "maze/scene/kit_spec.hpp"

namespace maze {

/// How a model was placed: a wall along X and centred, on the floor; a floor tile with its top at 0.
struct Fit {
  glm::mat4 matrix{1};
  /// The model's own axes that were taken for up and for length. Never `Auto`.
  UpAxis up = UpAxis::Y;
  UpAxis length = UpAxis::X;
  glm::vec3 scale{1};
};

Fit fitWall(const engine::Model& model, const FitOptions& options, const Metrics& metrics);
Fit fitFloor(const engine::Model& model, const FitOptions& options, const Metrics& metrics);
/// `wall` is the fitted wall's bounds, and `wallScale` what it was scaled by.
Fit fitPost(const engine::Model& model, const FitOptions& options, const engine::Bounds& wall,
            float wallScale);

/// Scales a model about its own pivot.
Fit scaledBy(const engine::Model& model, glm::dvec3 scale);

}  // namespace maze
