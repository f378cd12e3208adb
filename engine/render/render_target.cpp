#include "engine/render/render_target.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace engine {

RenderTarget::RenderTarget(glm::ivec2 size, int samples) : size_(size), samples_(samples) {
  GLint mostSamples = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &mostSamples);
  bindTarget(this);
  const auto attach = [&](GLenum attachment, GLuint buffer, GLenum format) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? std::min(samples, mostSamples) : 0,
                                     format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  attach(GL_COLOR_ATTACHMENT0, colour_.name(), GL_RGBA8);
  attach(GL_DEPTH_ATTACHMENT, depth_.name(), GL_DEPTH_COMPONENT24);
  checkGlMemory();
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error("the graphics driver cannot draw " + std::to_string(size.x) + "x" +
                             std::to_string(size.y) + " pixels");
  }
}

void RenderTarget::copyTo(const RenderTarget* other) const {
  bindTarget(other);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image RenderTarget::read() const {
  bindTarget(this);
  Image image(size_);
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.values.data());
  for (int y = 0; y < size_.y / 2; ++y) {
    std::swap_ranges(&image[{0, y}], &image[{0, y}] + size_.x, &image[{0, size_.y - 1 - y}]);
  }
  for (Pixel& pixel : image.values) pixel.a = 255;
  return image;
}

void bindTarget(const RenderTarget* target) {
  glBindFramebuffer(GL_FRAMEBUFFER, target == nullptr ? 0 : target->name());
}

}  // namespace engine
