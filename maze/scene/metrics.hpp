#pragma once

#include <glm/glm.hpp>

#include "maze/core/grid.hpp"

namespace maze {

/// The sizes of the world in metres, and the one place that converts between cells and metres.
struct Metrics {
  double cellSize = 2;
  double wallHeight = 2.5;
  double wallThickness = 0.2;
  bool operator==(const Metrics&) const = default;

  /// The point on the floor at fractional column and row, counted from the maze's north-west corner.
  [[nodiscard]] glm::dvec3 toWorld(glm::dvec2 cells) const {
    return {cells.x * cellSize, 0, cells.y * cellSize};
  }
  [[nodiscard]] glm::dvec2 toCells(glm::dvec3 world) const { return glm::dvec2(world.x, world.z) / cellSize; }

  /// A cell's north-west corner.
  [[nodiscard]] glm::dvec3 cornerOf(Cell cell) const { return toWorld({cell.column, cell.row}); }
  [[nodiscard]] glm::dvec3 centreOf(Cell cell) const { return toWorld({cell.column + 0.5, cell.row + 0.5}); }
  /// The middle of `length` edges in a row.
  [[nodiscard]] glm::dvec3 middleOf(Edge first, int length = 1) const {
    return cornerOf(first.cell) +
           toWorld(first.axis == Axis::X ? glm::dvec2(length, 0) : glm::dvec2(0, length)) / 2.0;
  }
  /// The south-east corner of a maze.
  [[nodiscard]] glm::dvec3 extentOf(Size size) const { return toWorld({size.width, size.height}); }

  [[nodiscard]] Cell cellAt(glm::dvec3 world) const {
    const glm::ivec2 whole(glm::clamp(glm::floor(toCells(world)), -1e9, 1e9));
    return {whole.x, whole.y};
  }
};

}  // namespace maze
