#include "maze/scene/instance_builder.hpp"

namespace maze {
namespace {

using glm::uint;
#include "shaders/place_hash.glsl"

std::uint8_t quarterTurns(float random) { return static_cast<std::uint8_t>(turnsFrom(random)); }

/// Without posts, the tops of walls overlap at corners. Walls along Z stand this much taller, so that
/// they win there.
glm::vec3 cornerScale(const Kit& kit, Axis axis) { return {1, !kit.post && axis == Axis::Z ? 1.001F : 1, 1}; }

}  // namespace

float InstanceBuilder::hash(Cell cell, Use use) const {
  return placeHash(static_cast<uint>(cell.column), static_cast<uint>(cell.row), saltFor(use));
}

engine::MeshId InstanceBuilder::variantAt(Edge edge) const {
  const float choice = hash(edge.cell, edge.axis == Axis::Z ? Use::VariantZ : Use::VariantX);
  engine::MeshId variant = 0;
  while (choice >= kit_.variantShares[variant]) ++variant;
  return variant;
}

engine::Placement InstanceBuilder::wall(Edge edge) const {
  const bool alongZ = edge.axis == Axis::Z;
  // Unturned, a wall's front faces its own cell: south of an X edge, east of a Z edge.
  const float random = hash(edge.cell, alongZ ? Use::WallZ : Use::WallX);
  const bool reversed = kit_.turnsWalls ? turnsFrom(random) >= 2 : grid_.isSolid(edge.cell);
  return {variantAt(edge), kit_.metrics.middleOf(edge),
          static_cast<std::uint8_t>(int{alongZ} + 2 * int{reversed}), cornerScale(kit_, edge.axis), random};
}

engine::Placement InstanceBuilder::post(Cell corner) const {
  const float random = hash(corner, Use::Post);
  const bool builtIn = kit_.pieces[*kit_.post].file.empty();
  return {*kit_.post, kit_.metrics.cornerOf(corner), builtIn ? quarterTurns(random) : std::uint8_t{0},
          glm::vec3(1), random};
}

engine::Placement InstanceBuilder::floor(Cell cell) const {
  const float random = hash(cell, Use::Ground);
  return {kit_.floor, kit_.metrics.centreOf(cell), kit_.turnsFloors ? quarterTurns(random) : std::uint8_t{0},
          glm::vec3(1), random};
}

engine::Placement InstanceBuilder::block(Cell cell) const {
  const float random = hash(cell, Use::Ground);
  return {kit_.block, kit_.metrics.centreOf(cell), quarterTurns(random), glm::vec3(1), random};
}

engine::Placement InstanceBuilder::run(Edge first, int length) const {
  glm::vec3 scale = cornerScale(kit_, first.axis);
  scale.x += static_cast<float>((length - 1) * kit_.metrics.cellSize) / kit_.boundsOf(kit_.run).size().x;
  return {kit_.run, kit_.metrics.middleOf(first, length), std::uint8_t{first.axis == Axis::Z}, scale};
}

engine::Placement InstanceBuilder::floorSpan(Cell first, Cell end) const {
  return {kit_.floor,
          (kit_.metrics.cornerOf(first) + kit_.metrics.cornerOf(end)) / 2.0,
          0,
          {end.column - first.column, 1, end.row - first.row}};
}

std::size_t InstanceBuilder::count(Role role) const {
  switch (role) {
    case Role::Wall: return grid_.wallCount();
    case Role::Post: return kit_.post ? grid_.postCount() : 0;
    case Role::Floor: return grid_.size().count() - grid_.solid().count();
    case Role::Block: return grid_.solid().count();
    case Role::Run: break;
  }
  return 0;
}

}  // namespace maze
