#pragma once

#include <span>

#include "engine/core/lod_chain.hpp"

namespace engine {

/// One copy of a mesh, as the vertex shader reads it. It is scaled, turned about Y and then moved.
struct Instance {
  /// Relative to the camera.
  glm::vec3 position{};
  /// In [0, 1), and the same in every frame.
  float random = 0;
  glm::vec3 scale{1};
  /// The cosine and sine of the turn.
  glm::vec2 turn{1, 0};
};

/// Index into the list of meshes that a `DrawList` was made with.
using MeshId = std::uint16_t;

/// Instances that share one `glDrawElementsInstanced` for each part of their mesh.
struct Batch {
  MeshId mesh = 0;
  std::uint8_t lod = 0;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

struct LodPolicy {
  /// The error allowed for each metre of distance. At 0, every instance has full detail.
  float errorPerMetre = 0;
  /// The allowed error grows until a frame has no more triangles than this.
  std::size_t triangleBudget = ~std::size_t{0};
};

/// When a mesh is drawn. What goes first spares the shading of all that it hides.
enum class DrawOrder : std::uint8_t {
  /// Before others at its distance: for trim that covers their ends.
  Early,
  ByDistance,
  /// After all others: for floors, which hide nothing.
  Last,
};

/// What choosing a level needs to know of a mesh.
struct LodTable {
  struct Level {
    float error = 0;
    std::size_t triangles = 0;
  };
  std::vector<Level> levels;
  DrawOrder order = DrawOrder::ByDistance;

  static LodTable of(const LodChain& chain);
  [[nodiscard]] std::uint8_t levelFor(float allowedError) const;
};

/// Gathers a frame's instances, and sorts them into batches that run from near to far.
class DrawList {
 public:
  explicit DrawList(std::vector<LodTable> meshes) : meshes_(std::move(meshes)) {}

  void clear() { items_.clear(); }
  void add(MeshId mesh, const Instance& instance, float distance) {
    items_.push_back({instance, distance, mesh});
  }
  [[nodiscard]] std::size_t size() const { return items_.size(); }

  /// Picks each instance's level, and fills `instances` and `batches`. Within a batch, the order is kept.
  void sort(const LodPolicy& policy);

  [[nodiscard]] std::span<const Instance> instances() const { return instances_; }
  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

 private:
  struct Item {
    Instance instance;
    float distance = 0;
    MeshId mesh = 0;
    std::uint8_t lod = 0;
  };
  /// Returns the triangles that the levels come to.
  std::size_t pickLevels(float errorPerMetre);

  std::vector<LodTable> meshes_;
  std::vector<Item> items_;
  std::vector<std::uint32_t> slots_;
  std::vector<Instance> instances_;
  std::vector<Batch> batches_;
};

}  // namespace engine
