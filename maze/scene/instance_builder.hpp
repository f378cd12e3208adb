#pragma once

#include "engine/core/placement.hpp"
#include "maze/core/census.hpp"
#include "maze/core/maze.hpp"
#include "maze/core/random.hpp"
#include "maze/scene/kit.hpp"

namespace maze {

/// Turns grid coordinates into world transforms, for the renderer, brute force and the exporters alike.
class InstanceBuilder {
 public:
  /// `grid` and `kit` must outlive the builder. The seed chooses variants and tints.
  InstanceBuilder(const Grid& grid, const Kit& kit, Seed seed) : grid_(grid), kit_(kit), seed_(seed) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Kit& kit() const { return kit_; }

  [[nodiscard]] engine::MeshId variantAt(Edge edge) const;
  /// What picks a wall's variant with `placeHash`.
  [[nodiscard]] std::uint32_t variantSalt(Axis axis) const {
    return saltFor(axis == Axis::X ? Use::VariantX : Use::VariantZ);
  }
  [[nodiscard]] std::uint32_t floorSalt() const { return saltFor(Use::Ground); }

  /// The walls on a cell's north and west sides. Going one past the grid gives each shared wall once.
  template <class Emit>
  void emitWalls(Cell cell, Emit&& emit) const {
    for (const Axis axis : kAxes) {
      if (grid_.hasWall({cell, axis})) emit(wall({cell, axis}));
    }
  }
  /// The post at a cell's north-west corner, and its block if it is solid.
  template <class Emit>
  void emitFixtures(Cell cell, Emit&& emit) const {
    if (kit_.post && grid_.hasPost(cell)) emit(post(cell));
    if (grid_.isSolid(cell)) emit(block(cell));
  }
  template <class Emit>
  void emitFloor(Cell cell, Emit&& emit) const {
    if (grid_.isOpen(cell)) emit(floor(cell));
  }

  /// Everything, row by row. `rowDone(share)` is called after each.
  template <class Emit>
  void emitAll(Emit&& emit, const engine::Progress& rowDone = engine::ignoreProgress) const {
    const Size size = grid_.size();
    forEachCell({size.width + 1, size.height + 1}, [&](Cell cell) {
      emitWalls(cell, emit);
      emitFixtures(cell, emit);
      emitFloor(cell, emit);
      if (cell.column == size.width) rowDone((cell.row + 1.0) / (size.height + 1));
    });
  }

  /// How many of each role `emitAll` gives.
  [[nodiscard]] std::size_t count(Role role) const;
  /// And of all roles, from a census, so that a huge grid need not be counted again.
  [[nodiscard]] std::size_t total(const Census& census) const {
    return census.walls + (kit_.post ? census.posts : 0) + grid_.size().count();
  }

  /// One plain box for `length` walls in a row.
  [[nodiscard]] engine::Placement run(Edge first, int length) const;
  /// One flat floor for the cells from `first` up to, but not including, `end`.
  [[nodiscard]] engine::Placement floorSpan(Cell first, Cell end) const;

 private:
  enum class Use : std::uint8_t { VariantX, VariantZ, WallX, WallZ, Post, Ground, Count };
  [[nodiscard]] std::uint32_t saltFor(Use use) const {
    return static_cast<std::uint32_t>(seed_) * static_cast<std::uint32_t>(Use::Count) +
           static_cast<std::uint32_t>(use);
  }
  [[nodiscard]] float hash(Cell cell, Use use) const;

  [[nodiscard]] engine::Placement wall(Edge edge) const;
  [[nodiscard]] engine::Placement post(Cell corner) const;
  [[nodiscard]] engine::Placement floor(Cell cell) const;
  [[nodiscard]] engine::Placement block(Cell cell) const;

  const Grid& grid_;
  const Kit& kit_;
  Seed seed_;
};

}  // namespace maze
