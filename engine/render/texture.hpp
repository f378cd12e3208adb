#pragma once

#include <span>

#include "engine/core/image.hpp"
#include "engine/render/gl_object.hpp"

namespace engine {

enum class Filter : std::uint8_t {
  /// For a CPU: bilinear from the nearest mip level, with sRGB left for the shader to decode after filtering.
  Raw,
  Trilinear,
  /// `Trilinear` where the driver has nothing better.
  Anisotropic,
};

class Texture {
 public:
  /// With mip levels.
  Texture(const Image& image, ColourSpace space, bool repeats);
  /// An sRGB array with mip levels, repeating in u. The layers must be of one size.
  explicit Texture(std::span<const Image> layers);
  /// Empty mip levels of 2 or 4 linear byte channels, to be filled by `writeRows`.
  Texture(glm::ivec2 size, int levels, int channels);

  void writeRows(int level, int firstRow, glm::ivec2 size, std::span<const std::uint8_t> bytes) const;
  void bind(GLuint unit, Filter filter) const;

 private:
  void create(bool repeatsU, bool repeatsV) const;
  void uploadWithMips(std::span<const Image> layers, ColourSpace space) const;

  GlObject<GlKind::Texture> object_;
  GLenum target_ = GL_TEXTURE_2D;
  GLenum layout_ = GL_RGBA;
  mutable Filter filter_ = Filter::Trilinear;
};

/// A flat array that shaders index. On a CPU, reading one is far cheaper than reading a 2D texture.
class BufferTexture {
 public:
  /// `count` texels of four bytes each.
  BufferTexture(GLenum format, std::size_t count);

  template <class Texel>
  void write(std::size_t first, std::span<const Texel> texels) const {
    static_assert(sizeof(Texel) == kTexelBytes);
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(first * kTexelBytes),
                    static_cast<GLsizeiptr>(texels.size_bytes()), texels.data());
  }
  void bind(GLuint unit) const;

 private:
  static constexpr std::size_t kTexelBytes = 4;

  Buffer buffer_;
  GlObject<GlKind::Texture> object_;
};

}  // namespace engine
