#pragma once

#include "engine/core/lod_chain.hpp"
#include "maze/scene/fit.hpp"

namespace maze {

/// A mesh fitted to the cell, in metres, with what drawing it needs.
struct Shape {
  engine::LodChain lods;
  engine::Impostor impostor;

  static std::shared_ptr<const Shape> of(engine::Mesh mesh, engine::SurfacePainter& painter,
                                         const engine::Progress& progress = engine::ignoreProgress);

  [[nodiscard]] const engine::Mesh& mesh() const { return lods.front().mesh; }
  [[nodiscard]] const engine::Bounds& bounds() const { return impostor.frame; }
  [[nodiscard]] bool isSeeThrough() const { return impostor.cover < 0.985F; }
};

enum class Role : std::uint8_t {
  Wall,
  Post,
  Floor,
  /// Fills a solid cell.
  Block,
  /// A plain box that stands in for a run of walls.
  Run,
};

struct Piece {
  Role role = Role::Wall;
  std::shared_ptr<const Shape> shape;
  /// Empty for a built-in piece.
  std::filesystem::path file{};
  Fit fit{};
  /// In the file's units.
  double area = 0;
  std::vector<std::string> warnings{};
};

}  // namespace maze
