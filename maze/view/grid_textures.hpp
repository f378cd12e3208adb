#pragma once

#include <memory>

#include "engine/core/stopwatch.hpp"
#include "engine/render/texture.hpp"
#include "maze/view/grid_encoding.hpp"

namespace maze {

/// A grid on the GPU: its bits and its density pyramid. They are made and uploaded in small steps, which
/// needs no second copy in memory and lets the old maze stay flyable meanwhile.
class GridTextures {
 public:
  explicit GridTextures(std::shared_ptr<const Grid> grid);

  /// Works for about `budget`, and returns the share that is done.
  double upload(engine::Milliseconds budget = engine::Milliseconds::max());
  [[nodiscard]] bool complete() const { return stepsDone_ == stepCount(); }

  [[nodiscard]] Size tiles() const { return bitsLayout_.tiles(); }
  void bind(GLuint bitsUnit, GLuint densityUnit) const;

 private:
  [[nodiscard]] int stepCount() const { return bitsLayout_.stripCount() + densityLayout_.bandCount(); }

  std::shared_ptr<const Grid> grid_;
  PostBitsLayout bitsLayout_;
  DensityLayout densityLayout_;
  engine::BufferTexture bits_;
  engine::Texture density_;
  int stepsDone_ = 0;
};

}  // namespace maze
