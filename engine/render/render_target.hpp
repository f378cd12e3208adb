#pragma once

#include "engine/core/image.hpp"
#include "engine/render/gl_object.hpp"

namespace engine {

/// Colour and depth to draw into, off screen.
class RenderTarget {
 public:
  /// Takes fewer samples a pixel if the driver has no more. Throws if the size is beyond it.
  RenderTarget(glm::ivec2 size, int samples);

  [[nodiscard]] bool matches(glm::ivec2 size, int samples) const {
    return size == size_ && samples == samples_;
  }
  [[nodiscard]] GLuint name() const { return framebuffer_.name(); }
  /// Resolves the samples into `other`, or into the window if that is null, which is then bound.
  void copyTo(const RenderTarget* other) const;
  /// Opaque. The target must have one sample a pixel.
  [[nodiscard]] Image read() const;

 private:
  glm::ivec2 size_;
  int samples_;
  GlObject<GlKind::Framebuffer> framebuffer_;
  GlObject<GlKind::Renderbuffer> colour_;
  GlObject<GlKind::Renderbuffer> depth_;
};

/// Binds the window if `target` is null.
void bindTarget(const RenderTarget* target);

}  // namespace engine
