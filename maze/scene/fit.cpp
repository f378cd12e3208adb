#include "maze/scene/fit.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace maze {
namespace {

const glm::dmat3 kQuarterTurn{{0, 0, -1}, {0, 1, 0}, {1, 0, 0}};

/// A model turned upright, before it is scaled.
struct Stance {
  glm::dmat3 turn{1};
  UpAxis up = UpAxis::Y;
  glm::dvec3 size{};

  Stance(const engine::Model& model, UpAxis upAxis) : up(upAxis) {
    if (up == UpAxis::Z) turn = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    if (up == UpAxis::X) turn = {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}};
    size = glm::abs(turn * glm::dvec3(model.mesh.bounds().size()));
  }

  void turnBy(int quarterTurns) {
    for (int count = 0; count < quarterTurns; ++count) {
      turn = kQuarterTurn * turn;
      std::swap(size.x, size.z);
    }
  }

  /// The scale that gives each axis its `wanted` size. An axis with no extent follows the length.
  [[nodiscard]] glm::dvec3 stretchTo(glm::dvec3 wanted) const {
    const double least = 1e-4 * glm::length(size);
    const double fallback = wanted.x / (size.x > least ? size.x : glm::length(size));
    return glm::mix(glm::dvec3(fallback), wanted / size, glm::greaterThan(size, glm::dvec3(least)));
  }

  /// `rise` is how far the centre ends up above the floor, as a share of the height.
  [[nodiscard]] Fit place(const engine::Model& model, FitMode mode, glm::dvec3 scale, double rise) const {
    if (mode == FitMode::None) scale = glm::dvec3(1);
    const glm::dvec3 centre =
        mode == FitMode::None ? turn * model.origin : glm::dvec3(0, rise * size.y * scale.y, 0);
    const glm::dvec3 along = glm::abs(glm::transpose(turn)[0]);
    return {glm::scale(glm::translate(glm::dmat4(1), centre), scale) * glm::dmat4(turn), up,
            static_cast<UpAxis>(glm::dot(along, glm::dvec3(1, 2, 3))), scale};
  }
};

UpAxis upAxisOf(const FitOptions& options, bool looksZUp) {
  if (options.up != UpAxis::Auto) return options.up;
  return looksZUp && options.mode != FitMode::None ? UpAxis::Z : UpAxis::Y;
}

}  // namespace

Fit fitWall(const engine::Model& model, const FitOptions& options, const Metrics& metrics) {
  const glm::vec3 size = model.mesh.bounds().size();
  Stance stance(model, upAxisOf(options, size.y < 0.5F * std::min(size.x, size.z)));
  stance.turnBy(int{options.mode != FitMode::None && stance.size.z > stance.size.x} + options.quarterTurns);
  const glm::dvec3 stretch = stance.stretchTo({metrics.cellSize, metrics.wallHeight, metrics.wallThickness});
  return stance.place(model, options.mode, options.mode == FitMode::Stretch ? stretch : glm::dvec3(stretch.x),
                      0.5);
}

Fit fitFloor(const engine::Model& model, const FitOptions& options, const Metrics& metrics) {
  const glm::vec3 size = model.mesh.bounds().size();
  const Stance stance(model, upAxisOf(options, size.z < 0.5F * std::min(size.x, size.y)));
  const glm::dvec3 stretch = stance.stretchTo(glm::dvec3(metrics.cellSize));
  return stance.place(model, options.mode, {stretch.x, stretch.x, stretch.z}, -0.5);  // tiles must meet
}

Fit fitPost(const engine::Model& model, const FitOptions& options, const engine::Bounds& wall,
            float wallScale) {
  const glm::vec3 size = model.mesh.bounds().size();
  const Stance stance(model, upAxisOf(options, size.z > 2 * std::max(size.x, size.y)));
  const double width = std::max(1.5 * wall.size().z, 0.05 * wall.size().x);
  const glm::dvec3 stretch = stance.stretchTo({width, 1.06 * wall.high.y, width});
  // A post from the wall's kit keeps its proportion to the wall.
  const bool sameKit = wallScale > 0.6 * stretch.y && wallScale < 1.5 * stretch.y;
  return stance.place(
      model, options.mode,
      options.mode == FitMode::Stretch ? stretch : glm::dvec3(sameKit ? wallScale : stretch.y), 0.5);
}

Fit scaledBy(const engine::Model& model, glm::dvec3 scale) {
  return {.matrix = glm::translate(glm::scale(glm::dmat4(1), scale), model.origin), .scale = scale};
}

}  // namespace maze
