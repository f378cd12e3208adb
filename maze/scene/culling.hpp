#pragma once

#include <functional>

#include "maze/scene/horizon.hpp"
#include "maze/scene/instance_builder.hpp"
#include "maze/scene/techniques.hpp"

namespace maze {

/// What one camera can see.
class Sight {
 public:
  /// Instances are wanted up to `radius` metres out along the ground.
  Sight(const InstanceBuilder& builder, const engine::Camera& camera, const Techniques& techniques,
        double radius);

  [[nodiscard]] const engine::Camera& camera() const { return camera_; }
  [[nodiscard]] double radius() const { return radius_; }
  [[nodiscard]] bool isOccluded() const { return horizon_.has_value(); }

  /// `box` is relative to the camera.
  [[nodiscard]] bool mayShow(const engine::Bounds& box) const {
    return (!frustum_ || frustum_->mayShow(box)) && (!horizon_ || horizon_->mayShow(box));
  }

 private:
  engine::Camera camera_;
  double radius_;
  std::optional<engine::Frustum> frustum_;
  std::optional<Horizon> horizon_;
};

/// Takes an instance that may be seen, with its apparent distance.
using VisibleSink = std::function<void(const engine::Placement&, float)>;

/// Walks the cluster tree, nearest first, and builds only the instances that may be seen. The tree is a
/// quadtree over the grid that is never stored. Walls beyond `runDistance` are merged into runs, and a
/// flat floor into one quad; pass none for neither.
void gatherVisible(const InstanceBuilder& builder, const Sight& sight, std::optional<float> runDistance,
                   const VisibleSink& sink);

}  // namespace maze
