#include "maze/app/overlay/minimap.hpp"

#include "maze/app/overlay/widgets.hpp"

namespace maze {
namespace {

constexpr int kCellsEachWay = 8;

/// Draws on the square of the map, in the maze's cells.
struct MapCanvas {
  ImDrawList& list;
  glm::vec2 centre;
  glm::dvec2 eye;
  float pixelsPerCell;

  [[nodiscard]] ImVec2 at(glm::dvec2 cells) const {
    const glm::vec2 point = centre + glm::vec2(cells - eye) * pixelsPerCell;
    return {point.x, point.y};
  }
  [[nodiscard]] static glm::dvec2 middleOf(Cell cell) { return {cell.column + 0.5, cell.row + 0.5}; }
  [[nodiscard]] bool shows(Cell cell) const { return glm::length(middleOf(cell) - eye) < 2 * kCellsEachWay; }

  void drawWalls(const Grid& grid, Cell under) const {
    constexpr ImU32 kInk = IM_COL32(226, 222, 212, 255);
    const double half = std::max(0.07, 0.6 / pixelsPerCell);
    forEachCell({2 * kCellsEachWay + 2, 2 * kCellsEachWay + 2}, [&](Cell offset) {
      const Cell cell{under.column + offset.column - kCellsEachWay, under.row + offset.row - kCellsEachWay};
      const glm::dvec2 corner(cell.column, cell.row);
      if (grid.isSolid(cell)) list.AddRectFilled(at(corner), at(corner + 1.0), kInk);
      if (grid.hasWall({cell, Axis::X}))
        list.AddRectFilled(at(corner - half), at(corner + glm::dvec2(1, 0) + half), kInk);
      if (grid.hasWall({cell, Axis::Z}))
        list.AddRectFilled(at(corner - half), at(corner + glm::dvec2(0, 1) + half), kInk);
    });
  }

  void drawTrail(const std::deque<Cell>& trail) const {
    for (std::size_t index = 1; index < trail.size(); ++index) {
      const glm::dvec2 from = middleOf(trail[index - 1]);
      const glm::dvec2 to = middleOf(trail[index]);
      if (shows(trail[index]) && glm::distance(from, to) < 3)
        list.AddLine(at(from), at(to), IM_COL32(90, 170, 255, 255), 0.22F * pixelsPerCell);
    }
  }

  /// Off the map, it stays on the rim and shows the way.
  void drawEnd(Cell cell, ImU32 colour) const {
    const glm::dvec2 offset = middleOf(cell) - eye;
    const double beyond = std::max(std::abs(offset.x), std::abs(offset.y)) / (kCellsEachWay - 0.5);
    list.AddCircleFilled(at(eye + offset / std::max(1.0, beyond)), 0.38F * pixelsPerCell, colour);
  }

  void drawHeading(const engine::Pose& pose) const {
    const glm::dvec2 right(pose.right().x, pose.right().z);
    const glm::dvec2 ahead(right.y, -right.x);
    list.AddTriangleFilled(at(eye + 0.75 * ahead), at(eye - 0.4 * ahead + 0.45 * right),
                           at(eye - 0.4 * ahead - 0.45 * right), IM_COL32(255, 95, 80, 255));
  }
};

}  // namespace

void drawMinimap(const Session& session) {
  const GpuScene scene = session.scene();
  const Maze& maze = *scene.maze.maze;
  const Metrics& metrics = scene.kit.kit->metrics;
  const engine::Pose pose = session.navigator().camera().pose;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float half = em(5.5F);
  const glm::vec2 centre = glm::vec2(screen.x, screen.y) - half - em(0.7F);
  const ImVec2 low(centre.x - half, centre.y - half);
  const ImVec2 high(centre.x + half, centre.y + half);

  const MapCanvas map{*ImGui::GetBackgroundDrawList(), centre, metrics.toCells(pose.position),
                      half / kCellsEachWay};
  map.list.AddRectFilled({low.x - em(0.2F), low.y - em(0.2F)}, {high.x + em(0.2F), high.y + em(0.2F)},
                         ImGui::GetColorU32(ImGuiCol_WindowBg), em(0.4F));
  map.list.PushClipRect(low, high);
  map.drawTrail(session.navigator().trail());
  map.drawWalls(maze.grid, metrics.cellAt(pose.position));
  if (maze.start) map.drawEnd(*maze.start, IM_COL32(40, 240, 115, 255));
  if (!maze.goals.empty()) map.drawEnd(maze.goals.front(), IM_COL32(255, 185, 25, 255));
  map.drawHeading(pose);
  map.list.PopClipRect();
}

}  // namespace maze
