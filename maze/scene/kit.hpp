#pragma once

#include "engine/core/draw_list.hpp"
#include "engine/io/disk_files.hpp"
#include "maze/scene/wall_portrait.hpp"

namespace maze {

/// The pieces that a maze is built from, fitted and measured.
struct Kit {
  Metrics metrics;
  /// Indexed by `engine::MeshId`. The wall variants come first.
  std::vector<Piece> pieces;
  /// For each variant, the share of the walls that it and the variants before it take.
  std::vector<float> variantShares;
  std::optional<engine::MeshId> post;
  engine::MeshId floor = 0;
  engine::MeshId block = 0;
  engine::MeshId run = 0;
  /// Built-in pieces look right either way round, so turning them at random hides their repetition.
  bool turnsWalls = false;
  bool turnsFloors = false;
  /// The floor is one flat, even quad, so a single stretched copy can stand in for many.
  bool flatFloor = false;
  /// The post is a plain, square box, so it hides all that is behind it.
  bool boxPost = false;
  WallProfile profile;
  /// The files on disk that it was made from, or that were missed.
  std::vector<engine::FileStamp> files;

  [[nodiscard]] std::span<const Piece> walls() const { return std::span(pieces).first(variantShares.size()); }
  [[nodiscard]] const engine::Bounds& boundsOf(engine::MeshId mesh) const {
    return pieces[mesh].shape->bounds();
  }
  [[nodiscard]] std::vector<std::string> warnings() const {
    std::vector<std::string> all;
    for (const Piece& piece : pieces) all.insert(all.end(), piece.warnings.begin(), piece.warnings.end());
    return all;
  }
};

struct DrawableKit {
  std::shared_ptr<const Kit> kit;
  WallPortrait portrait;
};

}  // namespace maze
