#pragma once

#include "engine/platform/headless_context.hpp"
#include "maze/scene/kit_spec.hpp"
#include "maze/view/renderer.hpp"

namespace support {

/// A renderer without a display, and a scene for it.
class Studio {
 public:
  void show(const maze::KitSpec& spec);
  void show(const maze::Maze& maze);
  [[nodiscard]] const maze::Kit& kit() const { return *kit_->kit; }

  engine::Image picture(const maze::FrameRequest& request);
  /// Brute force, at 16 samples a pixel.
  engine::Image truth(maze::FrameRequest request);
  maze::FrameStats measure(const maze::FrameRequest& request);

 private:
  engine::HeadlessContext context_;
  maze::Renderer renderer_;
  std::optional<maze::GpuKit> kit_;
  std::optional<maze::GpuMaze> maze_;
};

}  // namespace support
