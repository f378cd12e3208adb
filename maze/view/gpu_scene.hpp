#pragma once

#include <optional>

#include "engine/render/instanced_meshes.hpp"
#include "maze/scene/instance_builder.hpp"
#include "maze/scene/paint.hpp"
#include "maze/view/grid_textures.hpp"

namespace maze {

/// A maze and its textures. Finish the upload before drawing it.
struct GpuMaze {
  std::shared_ptr<const Maze> maze;
  /// Chooses wall variants and tints.
  Seed seed;
  GridTextures textures;

  GpuMaze(std::shared_ptr<const Maze> source, Seed variantSeed)
      : maze(std::move(source)), seed(variantSeed), textures({maze, &maze->grid}) {}
};

/// A kit and its meshes and textures.
struct GpuKit {
  std::shared_ptr<const Kit> kit;
  WallLook wallLook;
  engine::InstancedMeshes meshes;
  /// A layer for each wall variant, then the tops of the floor and the block.
  engine::Texture facades;
  engine::BufferTexture views;

  explicit GpuKit(const DrawableKit& source);
};

struct GpuPaint {
  engine::Texture texture;
  int cellsPerTexel;

  explicit GpuPaint(const Paint& paint)
      : texture(paint.image, engine::ColourSpace::Linear, false), cellsPerTexel(paint.cellsPerTexel) {}
};

/// All that a frame shows.
struct GpuScene {
  const GpuMaze& maze;
  const GpuKit& kit;
  /// Of `Path::asLines`.
  const GridTextures* path = nullptr;
  const GpuPaint* paint = nullptr;
  /// Where the carver stands during playback.
  std::optional<Cell> controller{};

  [[nodiscard]] InstanceBuilder builder() const { return {maze.maze->grid, *kit.kit, maze.seed}; }
};

}  // namespace maze
