#include <algorithm>

#include "maze/view/passes.hpp"

namespace maze {
namespace {

constexpr glm::vec3 kStartColour{0.15F, 0.95F, 0.45F};
constexpr glm::vec3 kGoalColour{1.0F, 0.72F, 0.1F};
constexpr glm::vec3 kControllerColour{1.0F, 0.25F, 0.6F};
/// A maze file may mark a whole region as its goal.
constexpr std::size_t kMostGoalMarkers = 16;

/// Marks float this far above the floor, so as not to fight with it.
double liftOf(const Frame& frame) {
  return 0.004 * frame.kit().metrics.cellSize + 1e-4 * std::abs(frame.eye().y);
}

void drawOnFloor(Frame& frame, std::string_view shader, float cellsPerTexel) {
  const auto [low, high] = frame.outline(0);
  engine::Patches floor(frame.camera);
  floor.add(engine::flatQuad(low, high, liftOf(frame) - frame.eye().y));
  for (const int hidden : {1, 0}) {
    if (hidden == 1 && frame.eye().y < frame.kit().profile.height) continue;
    glDepthFunc(hidden == 1 ? GL_GREATER : GL_LEQUAL);
    frame.drawPatches(floor, shader, 0, Frame::kOwnDepth, [&](engine::Program& program) {
      program.set("isHidden", hidden);
      program.set("cellsPerTexel", cellsPerTexel);
    });
  }
}

/// A ring and a beam of light. Neither gets smaller than a few pixels, so they can be found from afar.
void drawMarker(Frame& frame, Cell cell, glm::vec3 colour) {
  const double cellSize = frame.kit().metrics.cellSize;
  const glm::dvec3 foot = frame.kit().metrics.centreOf(cell) + glm::dvec3(0, liftOf(frame), 0) - frame.eye();
  const double pixel = frame.camera.apparentDistance(foot) / frame.camera.focalLength();
  const double beamHeight = std::max(5.0 * frame.kit().profile.top, 110 * pixel);
  const double away = std::hypot(foot.x, foot.z);
  const auto draw = [&](const engine::Patches::Quad& quad, bool isRing, double radius, double opacity) {
    engine::Patches patches(frame.camera);
    patches.add(quad);
    // From above, a ring that has outgrown its cell is drawn over the walls.
    const double showsThrough = isRing && frame.eye().y > frame.kit().profile.height
                                    ? glm::smoothstep(0.3, 0.4, radius / cellSize)
                                    : 0;
    frame.drawPatches(patches, "marker.frag", when(isRing, Switch::Floor),
                      showsThrough == 1 ? -1 : Frame::kOwnDepth, [&](engine::Program& program) {
                        program.set("markerColour", glm::vec4(colour, opacity));
                        program.set("marker", glm::vec4(foot, radius));
                        program.set("beamHeight", static_cast<float>(beamHeight));
                        program.set("showsThroughWalls", static_cast<float>(showsThrough));
                      });
  };
  const double ring = std::max(0.3 * cellSize, 6 * pixel);
  draw(engine::flatQuad(glm::dvec2(foot.x, foot.z) - ring, glm::dvec2(foot.x, foot.z) + ring, foot.y), true,
       ring, 1);

  // The beam fades as one walks up to it, so as not to fill the view.
  const double opacity = 0.8 * glm::smoothstep(1.0, 5.0, away / cellSize);
  if (opacity == 0 || frame.camera.orthographicDistance) return;
  const double beam = std::max(0.2 * cellSize, 4 * pixel);
  const glm::dvec3 across = glm::dvec3(-foot.z, 0, foot.x) * (beam / away);
  const glm::dvec3 up(0, beamHeight, 0);
  draw({foot - across, foot + across, foot + across + up, foot - across + up}, false, beam, opacity);
}

}  // namespace

void drawMarks(Frame& frame) {
  const GpuScene& scene = frame.scene;
  if (scene.paint != nullptr) {
    scene.paint->texture.bind(kPaintUnit, engine::Filter::Trilinear);
    drawOnFloor(frame, "paint.frag", static_cast<float>(scene.paint->cellsPerTexel));
  }
  if (scene.path != nullptr) {
    scene.path->bind(kPathBitsUnit, kPathDensityUnit);
    drawOnFloor(frame, "path.frag", 1);
  }
  if (scene.controller) drawMarker(frame, *scene.controller, kControllerColour);
  if (frame.look.quality == Quality::Plain) return;
  const Maze& maze = frame.maze();
  if (maze.start) drawMarker(frame, *maze.start, kStartColour);
  for (const Cell goal : std::span(maze.goals).first(std::min(maze.goals.size(), kMostGoalMarkers)))
    drawMarker(frame, goal, kGoalColour);
}

}  // namespace maze
