#pragma once

#include "engine/platform/headless_context.hpp"
#include "maze/app/settings.hpp"
#include "maze/view/renderer.hpp"

namespace maze {

/// The scene that some settings describe, ready to draw without a display.
class Offscreen {
 public:
  explicit Offscreen(const Settings& settings);

  [[nodiscard]] GpuScene scene() const {
    return {maze_, kit_, path_ ? &*path_ : nullptr, paint_ ? &*paint_ : nullptr};
  }
  [[nodiscard]] Renderer& renderer() { return renderer_; }
  [[nodiscard]] engine::Milliseconds generationTime() const { return generationTime_; }
  /// With the camera that the settings give.
  [[nodiscard]] FrameRequest request(Quality unset) const;

 private:
  std::shared_ptr<const Maze> timedMaze();

  const Settings& settings_;
  engine::Milliseconds generationTime_{};
  engine::HeadlessContext context_;
  Renderer renderer_;
  GpuKit kit_;
  GpuMaze maze_;
  std::optional<GridTextures> path_;
  std::optional<GpuPaint> paint_;
};

}  // namespace maze
