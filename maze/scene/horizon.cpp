#include "maze/scene/horizon.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace maze {
namespace {

using Wedge = Horizon::Wedge;

/// The coordinates of one quarter: which of (column, row) runs ahead, and with what sign.
struct Quarter {
  int ahead;
  int across;
  int sign;

  explicit Quarter(Side side)
      : ahead(edgeOf({}, side).axis == Axis::X ? 1 : 0),
        across(1 - ahead),
        sign(side == Side::East || side == Side::South ? 1 : -1) {}

  [[nodiscard]] Cell cell(int indexAhead, int indexAcross) const {
    return ahead == 0 ? Cell{indexAhead, indexAcross} : Cell{indexAcross, indexAhead};
  }
};

/// What is solid from the floor to above the eye.
class Occluders {
 public:
  Occluders(const InstanceBuilder& builder, double eyeHeight) : builder_(builder) {
    const Kit& kit = builder.kit();
    for (std::size_t variant = 0; variant < kit.walls().size(); ++variant)
      variants_[variant] = admit(kit.profile.solidHeights[variant] - eyeHeight);
    // Between solid walls, posts would add little.
    if (kit.boxPost && variants_.count() < kit.walls().size()) {
      const glm::dvec3 corner = kit.boundsOf(*kit.post).high;
      if (admit(corner.y - eyeHeight)) halfPost_ = corner.x / kit.metrics.cellSize;
    }
  }

  /// From the eye up to the lowest of their tops. None if there are none.
  [[nodiscard]] std::optional<double> headroom() const { return headroom_; }
  [[nodiscard]] bool hasWall(Edge edge) const {
    return builder_.grid().hasWall(edge) && variants_[builder_.variantAt(edge)];
  }
  /// In cells. None if posts do not count.
  [[nodiscard]] std::optional<double> halfPost() const { return halfPost_; }
  [[nodiscard]] const Grid& grid() const { return builder_.grid(); }

 private:
  bool admit(double headroom) {
    if (headroom > 0) headroom_ = std::min(headroom_.value_or(headroom), headroom);
    return headroom > 0;
  }

  const InstanceBuilder& builder_;
  std::bitset<kMaxWallVariants> variants_;
  std::optional<double> halfPost_;
  std::optional<double> headroom_;
};

/// Sweeps one quarter, a row of cells at a time. Within a row, a ray can cross one wall that runs ahead,
/// and then one that runs across, or a post.
class Sweep {
 public:
  /// `clearance`: walls nearer to the eye than this are ignored, since it may be inside them.
  Sweep(const Occluders& occluders, Side side, glm::dvec2 eye, double clearance)
      : occluders_(occluders), side_(side), quarter_(side), eye_(eye), clearance_(clearance) {}

  std::vector<Wedge> run(double reach) {
    const double from = eye_[quarter_.ahead];
    const Size size = occluders_.grid().size();
    const int rows = quarter_.ahead == 0 ? size.width : size.height;
    double near = 0;
    for (int row = static_cast<int>(std::floor(from)); !open_.empty() && near < reach; row += quarter_.sign) {
      if (quarter_.sign > 0 ? row >= rows : row < 0) break;
      const double far = quarter_.sign > 0 ? row + 1 - from : from - row;
      if (far > 0) crossRow(row, near, far);
      if (occluders_.halfPost()) passPosts(quarter_.sign > 0 ? row + 1 : row, far, *occluders_.halfPost());
      near = far;
    }
    closed_.insert(closed_.end(), open_.begin(), open_.end());
    std::ranges::sort(closed_, {}, &Wedge::low);
    return std::move(closed_);
  }

 private:
  void crossRow(int row, double near, double far) {
    const Side beside = quarter_.ahead == 0 ? Side::North : Side::West;
    narrow(near, far, [&](int index, double offset) -> std::optional<Wedge> {
      if (!occluders_.hasWall(edgeOf(quarter_.cell(row, index), beside)) ||
          std::max(std::abs(offset), near) < clearance_)
        return std::nullopt;
      const double nearSlope = offset == 0 ? 0 : offset / near;
      return Wedge{std::min(offset / far, nearSlope), std::max(offset / far, nearSlope), far,
                   std::abs(offset)};
    });
    narrow(far, far, [&](int index, double offset) -> std::optional<Wedge> {
      if (!occluders_.hasWall(edgeOf(quarter_.cell(row, index), side_)) ||
          std::max({far, offset, -offset - 1}) < clearance_)
        return std::nullopt;
      return Wedge{offset / far, (index + 1 - eye_[quarter_.across]) / far, far};
    });
  }

  /// Those on the grid line `line`, which is `ahead` of the eye.
  void passPosts(int line, double ahead, double half) {
    const double front = ahead - half;
    const double back = ahead + half;
    if (front <= 0) return;
    narrow(front, back, [&](int index, double offset) -> std::optional<Wedge> {
      if (!occluders_.grid().hasPost(quarter_.cell(line, index)) ||
          std::max(ahead, std::abs(offset)) < clearance_)
        return std::nullopt;
      const double left = offset - half;
      const double right = offset + half;
      return Wedge{std::min(left / front, left / back), std::max(right / front, right / back), back};
    });
  }

  /// Closes the parts of the open wedges that `coveredAt(index across, its offset from the eye)` gives.
  void narrow(double near, double far, const auto& coveredAt) {
    const double origin = eye_[quarter_.across];
    next_.clear();
    for (Wedge wedge : open_) {
      const int first =
          static_cast<int>(std::floor(origin + std::min(wedge.low * near, wedge.low * far))) - 1;
      const int last =
          static_cast<int>(std::floor(origin + std::max(wedge.high * near, wedge.high * far))) + 1;
      for (int index = first; index <= last; ++index) {
        std::optional<Wedge> covered = coveredAt(index, index - origin);
        if (!covered) continue;
        covered->low = std::max(covered->low, wedge.low);
        covered->high = std::min(covered->high, wedge.high);
        if (covered->low >= covered->high) continue;
        if (wedge.low < covered->low) next_.push_back({wedge.low, covered->low});
        closed_.push_back(*covered);
        wedge.low = covered->high;
      }
      if (wedge.low < wedge.high) next_.push_back(wedge);
    }
    std::swap(open_, next_);
  }

  const Occluders& occluders_;
  Side side_;
  Quarter quarter_;
  glm::dvec2 eye_;
  double clearance_;
  std::vector<Wedge> open_{Wedge{}};
  std::vector<Wedge> next_;
  std::vector<Wedge> closed_;
};

}  // namespace

std::optional<Horizon> Horizon::trace(const InstanceBuilder& builder, const engine::Camera& camera,
                                      double reach) {
  const Kit& kit = builder.kit();
  const Occluders occluders(builder, camera.pose.position.y);
  const glm::dvec2 eye = kit.metrics.toCells(camera.pose.position);
  const bool farOutside = glm::length(eye) > 4.0 * kMaxGridSide;
  if (camera.orthographicDistance || camera.pose.position.y <= 0 || !occluders.headroom() || farOutside)
    return std::nullopt;

  Horizon horizon;
  horizon.cellsPerMetre_ = 1 / kit.metrics.cellSize;
  horizon.headroom_ = *occluders.headroom();

  const double nearCorner = camera.nearPlane * glm::length(glm::dvec3(camera.halfExtent(), 1));
  const double clearance = (kit.profile.reach + nearCorner) * horizon.cellsPerMetre_;
  for (const Side side : kSides) {
    horizon.quarters_[static_cast<std::size_t>(side)] =
        Sweep(occluders, side, eye, clearance).run(reach * horizon.cellsPerMetre_);
  }
  return horizon;
}

bool Horizon::mayShow(const engine::Bounds& box) const {
  constexpr double kSlack = 1e-4;  // in cells, for the rounding in `box`
  const glm::dvec2 low = glm::dvec2(box.low.x, box.low.z) * cellsPerMetre_ - kSlack;
  const glm::dvec2 high = glm::dvec2(box.high.x, box.high.z) * cellsPerMetre_ + kSlack;
  // What is taller than the solid part of the walls shows over them, up to this many times their distance.
  const double overlook = std::max(1.0, box.high.y / headroom_);

  return std::ranges::any_of(kSides, [&](Side side) {
    const Quarter quarter(side);
    const double far = quarter.sign > 0 ? high[quarter.ahead] : -low[quarter.ahead];
    const double near = std::max(1e-12, quarter.sign > 0 ? low[quarter.ahead] : -high[quarter.ahead]);
    const double left = low[quarter.across];
    const double right = high[quarter.across];
    const double across = std::max({0.0, left, -right});
    if (far <= across) return false;
    const double lowest = left / (left < 0 ? near : far);
    const double highest = right / (right > 0 ? near : far);
    const std::vector<Wedge>& wedges = quarters_[static_cast<std::size_t>(side)];
    for (auto wedge = std::ranges::lower_bound(wedges, lowest, {}, &Wedge::high);
         wedge != wedges.end() && wedge->low <= highest; ++wedge) {
      if (near <= overlook * wedge->ahead && across <= overlook * wedge->across) return true;
    }
    return false;
  });
}

}  // namespace maze
