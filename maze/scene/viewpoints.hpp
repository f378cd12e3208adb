#pragma once

#include "engine/core/camera.hpp"
#include "maze/core/maze.hpp"
#include "maze/scene/kit.hpp"

namespace maze {

enum class View : std::uint8_t { Overview, Top, Entrance, Corridor, Skim, Flight };

/// Places a camera in a maze. It keeps the viewport and the angle of `lens`.
class Viewpoints {
 public:
  /// `maze` and `kit` must outlive this.
  Viewpoints(const Maze& maze, const Kit& kit, const engine::Camera& lens)
      : maze_(maze), kit_(kit), lens_(lens) {}

  /// What a benchmark visits: 24 poses spread over the maze, one continuous flight, or the only pose.
  [[nodiscard]] std::vector<engine::Camera> spread(View view) const;
  [[nodiscard]] engine::Camera first(View view) const;

  /// From above at a slant, aimed at the centre, and as near as shows the whole maze.
  [[nodiscard]] engine::Camera overview(double yaw) const;
  /// Likewise, but aimed so that the maze fills the picture, less a share of its width on the left.
  [[nodiscard]] engine::Camera framed(double yaw, double coveredOnLeft) const;
  /// Straight down and orthographic, fitting the whole maze. It is as near the centre as the covered share
  /// lets it be.
  [[nodiscard]] engine::Camera top(double coveredOnLeft = 0) const;
  /// At eye height at the start, facing in.
  [[nodiscard]] engine::Camera entrance() const;
  [[nodiscard]] double eyeHeight() const {
    return 0.8 * std::min(kit_.metrics.cellSize, std::max(2.0, 0.8 * kit_.profile.height));
  }

 private:
  /// How far the maze juts out of each side of a frustum whose tip is at the maze's centre.
  struct Overhang {
    glm::dvec2 leftAndBottom{};
    glm::dvec2 rightAndTop{};
  };
  /// Takes the tangents of the frustum's sides.
  [[nodiscard]] Overhang overhang(const engine::Pose& pose, glm::dvec2 leftAndBottom,
                                  glm::dvec2 rightAndTop) const;
  [[nodiscard]] glm::dvec3 centre() const { return kit_.metrics.extentOf(maze_.grid.size()) / 2.0; }
  [[nodiscard]] engine::Camera at(glm::dvec3 position, double yaw, double pitch) const;
  [[nodiscard]] engine::Camera inCorridor(Cell cell, int choice) const;
  [[nodiscard]] std::vector<engine::Camera> flight() const;

  const Maze& maze_;
  const Kit& kit_;
  engine::Camera lens_;
};

/// An orthographic camera that looks down on `centre`, with the scale of a perspective one `distance` away.
engine::Camera topCamera(engine::Camera lens, const Kit& kit, glm::dvec3 centre, double distance);

}  // namespace maze
