#pragma once

#include "engine/render/device.hpp"
#include "engine/render/pass_timer.hpp"
#include "engine/render/render_target.hpp"
#include "maze/view/frame.hpp"

namespace maze {

struct FrameRequest {
  engine::Camera camera;
  Look look{};
  Techniques techniques{};
  /// If set, the instances are those that this camera would draw, and there is no far field.
  std::optional<engine::Camera> frozenCamera{};
  bool timePasses = false;
};

struct FrameStats {
  std::size_t instances = 0;
  engine::DrawCounts counts;
  std::vector<engine::PassTime> passes;
};

/// The one render path, for the window, `render` and `bench`. Needs a current context.
class Renderer {
 public:
  Renderer();

  [[nodiscard]] const engine::Device& device() const { return device_; }
  /// What stays interactive on this device.
  [[nodiscard]] Quality defaultQuality() const { return device_.software ? Quality::Low : Quality::High; }

  /// Draws into `target`, or into the window if that is null, and leaves it bound.
  FrameStats draw(const GpuScene& scene, const FrameRequest& request, const engine::RenderTarget* target);
  /// For the moment before there is a scene.
  static void drawBlank(const engine::RenderTarget* target);
  engine::Image capture(const GpuScene& scene, const FrameRequest& request);

 private:
  FrameStats drawPasses(const GpuScene& scene, const FrameRequest& request);
  void begin(const Frame& frame);
  /// Draws the opaque parts, and leaves the last instances in `list`. Returns their number in all.
  std::size_t drawNearField(Frame& frame, const Sight& sight, const Techniques& techniques,
                            engine::DrawList& list) const;

  engine::Device device_;
  engine::ProgramCache programs_;
  engine::PatchDrawer patchDrawer_;
  engine::Texture ground_;
  engine::Texture clouds_;
  std::optional<engine::RenderTarget> multisampled_;
};

}  // namespace maze
