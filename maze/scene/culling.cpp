#include "maze/scene/culling.hpp"

#include <algorithm>
#include <bit>

namespace maze {
namespace {

/// A square of cells, with the walls on their north and west sides.
struct Cluster {
  Cell first;
  int side = 1;
};

class ClusterWalk {
 public:
  ClusterWalk(const InstanceBuilder& builder, const Sight& sight, std::optional<float> runDistance,
              const VisibleSink& sink)
      : builder_(builder),
        kit_(builder.kit()),
        sight_(sight),
        runDistance_(runDistance),
        sink_(sink),
        eye_(sight.camera().pose.position),
        corners_{builder.grid().size().width + 1, builder.grid().size().height + 1},
        mergesFloor_(runDistance && kit_.flatFloor) {
    const Metrics& metrics = kit_.metrics;
    const auto reach = kit_.profile.reach;
    cellBounds_ = {{-reach, 0, -reach},
                   glm::vec3(metrics.cornerOf({1, 1})) + glm::vec3(reach, kit_.profile.top * 1.002F, reach)};
    cellBounds_.add(kit_.boundsOf(kit_.floor).movedBy(metrics.centreOf({})));
    for (const Piece& piece : kit_.pieces)
      cellBounds_.low.y = std::min(cellBounds_.low.y, piece.shape->bounds().low.y);
  }

  void run() {
    const auto side =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(corners_.width, corners_.height))));
    const glm::dvec2 eye = kit_.metrics.toCells(eye_);
    std::vector<Cluster> pending{{{}, side}};
    while (!pending.empty()) {
      const Cluster cluster = pending.back();
      pending.pop_back();
      if (!visit(cluster)) continue;
      const int half = cluster.side / 2;
      const int nearest =
          int{eye.x > cluster.first.column + half} + 2 * int{eye.y > cluster.first.row + half};
      for (int farness = 3; farness >= 0; --farness) {
        const int child = nearest ^ farness;
        const Cell first{cluster.first.column + child % 2 * half, cluster.first.row + child / 2 * half};
        if (corners_.contains(first)) pending.push_back({first, half});
      }
    }
    floorEnd_ = {std::min(floorEnd_.column, corners_.width - 1),
                 std::min(floorEnd_.row, corners_.height - 1)};
    if (floorFirst_.column < floorEnd_.column && floorFirst_.row < floorEnd_.row)
      sink_(builder_.floorSpan(floorFirst_, floorEnd_), 0);
  }

 private:
  [[nodiscard]] bool wanted(const engine::Bounds& box) const {
    const glm::vec3 nearest = box.nearest();
    return glm::length(glm::vec2(nearest.x, nearest.z)) < sight_.radius() && sight_.mayShow(box);
  }

  /// Returns true if the cluster's children need a look.
  bool visit(Cluster cluster) {
    const Size size{std::min(cluster.side, corners_.width - cluster.first.column),
                    std::min(cluster.side, corners_.height - cluster.first.row)};
    engine::Bounds box = cellBounds_.movedBy(kit_.metrics.cornerOf(cluster.first) - eye_);
    box.high += kit_.metrics.extentOf({size.width - 1, size.height - 1});
    if (!wanted(box)) return false;

    // Runs are as long as they can be, but neither reach far past the radius nor defeat the horizon.
    const glm::vec3 farthest = glm::max(-box.low, box.high);
    const int largest =
        glm::length(glm::vec2(farthest.x, farthest.z)) < sight_.radius() ? BitPlane::kWordBits : 4;
    const bool merges = runDistance_ && !sight_.isOccluded() && cluster.side <= largest &&
                        sight_.camera().apparentDistance(box.nearest()) >= *runDistance_;
    if (!merges && cluster.side > 1) return true;
    emitCluster(cluster.first, size, merges);
    return false;
  }

  void emitCluster(Cell first, Size size, bool merges) {
    const auto emit = [this](const engine::Placement& placement) { offer(placement); };
    if (merges) emitRuns(first, size);
    if (mergesFloor_) {
      floorFirst_ = {std::min(floorFirst_.column, first.column), std::min(floorFirst_.row, first.row)};
      floorEnd_ = {std::max(floorEnd_.column, first.column + size.width),
                   std::max(floorEnd_.row, first.row + size.height)};
    }
    forEachCell(size, [&](Cell offset) {
      const Cell cell{first.column + offset.column, first.row + offset.row};
      if (!merges) builder_.emitWalls(cell, emit);
      builder_.emitFixtures(cell, emit);
      if (!mergesFloor_) builder_.emitFloor(cell, emit);
    });
  }

  void emitRuns(Cell first, Size size) {
    const Grid& grid = builder_.grid();
    const auto wordAt = [&](Axis axis, int row) {
      return row < 0 || row >= size.height
                 ? 0
                 : grid.walls(axis).word({first.column, first.row + row}) & BitPlane::lowBits(size.width);
    };
    for (int row = 0; row < size.height; ++row) {
      const BitPlane::Word alongX = wordAt(Axis::X, row);
      for (BitPlane::Word starts = alongX & ~(alongX << 1U); starts != 0; starts &= starts - 1) {
        const int column = std::countr_zero(starts);
        offer(builder_.run({{first.column + column, first.row + row}, Axis::X},
                           std::countr_one(alongX >> column)));
      }
      for (BitPlane::Word starts = wordAt(Axis::Z, row) & ~wordAt(Axis::Z, row - 1); starts != 0;
           starts &= starts - 1) {
        const int column = std::countr_zero(starts);
        int length = 1;
        while ((wordAt(Axis::Z, row + length) >> column & 1U) != 0) ++length;
        offer(builder_.run({{first.column + column, first.row + row}, Axis::Z}, length));
      }
    }
  }

  void offer(const engine::Placement& placement) {
    const engine::Bounds box = placement.place(kit_.boundsOf(placement.mesh), eye_);
    if (wanted(box)) sink_(placement, sight_.camera().apparentDistance(box.nearest()));
  }

  const InstanceBuilder& builder_;
  const Kit& kit_;
  const Sight& sight_;
  std::optional<float> runDistance_;
  const VisibleSink& sink_;
  glm::dvec3 eye_;
  Size corners_;
  bool mergesFloor_;
  /// Holds all that the cell at the origin can own.
  engine::Bounds cellBounds_;
  Cell floorFirst_{kMaxGridSide, kMaxGridSide};
  Cell floorEnd_;
};

}  // namespace

Sight::Sight(const InstanceBuilder& builder, const engine::Camera& camera, const Techniques& techniques,
             double radius)
    : camera_(camera), radius_(radius) {
  if (techniques.frustumCulling) frustum_.emplace(camera);
  if (techniques.occlusionCulling) horizon_ = Horizon::trace(builder, camera, radius);
}

void gatherVisible(const InstanceBuilder& builder, const Sight& sight, std::optional<float> runDistance,
                   const VisibleSink& sink) {
  ClusterWalk(builder, sight, runDistance, sink).run();
}

}  // namespace maze
