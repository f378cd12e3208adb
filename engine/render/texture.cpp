#include "engine/render/texture.hpp"

#include <algorithm>
#include <stdexcept>

namespace engine {
namespace {

void requireWithin(GLenum limit, std::size_t wanted) {
  GLint most = 0;
  glGetIntegerv(limit, &most);
  if (wanted > static_cast<std::size_t>(most)) {
    throw std::runtime_error("this needs a larger texture than the graphics driver allows");
  }
}

}  // namespace

Texture::Texture(const Image& image, ColourSpace space, bool repeats) {
  requireWithin(GL_MAX_TEXTURE_SIZE, static_cast<std::size_t>(std::max(image.size.x, image.size.y)));
  create(repeats, repeats);
  uploadWithMips({&image, 1}, space);
}

Texture::Texture(std::span<const Image> layers) : target_(GL_TEXTURE_2D_ARRAY) {
  create(true, false);
  uploadWithMips(layers, ColourSpace::Srgb);
}

// On llvmpipe, glGenerateMipmap compiles shaders that no cache keeps, which would double the start-up time.
void Texture::uploadWithMips(std::span<const Image> layers, ColourSpace space) const {
  const GLint format = space == ColourSpace::Srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
  std::vector<Image> reduced(layers.size());
  for (int level = 0;; ++level) {
    const glm::ivec2 size = layers.front().size;
    if (target_ == GL_TEXTURE_2D) {
      glTexImage2D(target_, level, format, size.x, size.y, 0, layout_, GL_UNSIGNED_BYTE,
                   layers.front().values.data());
    } else {
      std::vector<Pixel> pixels;
      for (const Image& layer : layers) pixels.insert(pixels.end(), layer.values.begin(), layer.values.end());
      glTexImage3D(target_, level, format, size.x, size.y, static_cast<GLsizei>(layers.size()), 0, layout_,
                   GL_UNSIGNED_BYTE, pixels.data());
    }
    if (size == glm::ivec2(1)) break;
    std::ranges::transform(layers, reduced.begin(),
                           [space](const Image& layer) { return halved(layer, space); });
    layers = reduced;
  }
  checkGlMemory();
}

Texture::Texture(glm::ivec2 size, int levels, int channels) : layout_(channels == 2 ? GL_RG : GL_RGBA) {
  requireWithin(GL_MAX_TEXTURE_SIZE, static_cast<std::size_t>(std::max(size.x, size.y)));
  create(false, false);
  glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, levels - 1);
  for (int level = 0; level < levels; ++level) {
    glTexImage2D(target_, level, channels == 2 ? GL_RG8 : GL_RGBA8, size.x >> level, size.y >> level, 0,
                 layout_, GL_UNSIGNED_BYTE, nullptr);
  }
  checkGlMemory();
}

void Texture::create(bool repeatsU, bool repeatsV) const {
  glBindTexture(target_, object_.name());
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameteri(target_, GL_TEXTURE_WRAP_S, repeatsU ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  glTexParameteri(target_, GL_TEXTURE_WRAP_T, repeatsV ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::writeRows(int level, int firstRow, glm::ivec2 size, std::span<const std::uint8_t> bytes) const {
  glBindTexture(target_, object_.name());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexSubImage2D(target_, level, 0, firstRow, size.x, size.y, layout_, GL_UNSIGNED_BYTE, bytes.data());
}

void Texture::bind(GLuint unit, Filter filter) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target_, object_.name());
  const Filter before = std::exchange(filter_, filter);
  if (before == filter) return;
  if (before == Filter::Raw || filter == Filter::Raw)
    glTexParameteri(target_, GL_TEXTURE_SRGB_DECODE_EXT,
                    filter == Filter::Raw ? GL_SKIP_DECODE_EXT : GL_DECODE_EXT);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER,
                  filter == Filter::Raw ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
  if (GLAD_GL_EXT_texture_filter_anisotropic != 0) {
    glTexParameterf(target_, GL_TEXTURE_MAX_ANISOTROPY_EXT, filter == Filter::Anisotropic ? 16 : 1);
  }
}

BufferTexture::BufferTexture(GLenum format, std::size_t count) {
  requireWithin(GL_MAX_TEXTURE_BUFFER_SIZE, count);
  glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
  glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(count * kTexelBytes), nullptr, GL_STATIC_DRAW);
  checkGlMemory();
  glBindTexture(GL_TEXTURE_BUFFER, object_.name());
  glTexBuffer(GL_TEXTURE_BUFFER, format, buffer_.name());
}

void BufferTexture::bind(GLuint unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_BUFFER, object_.name());
}

}  // namespace engine
