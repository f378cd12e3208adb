#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <utility>

namespace engine {

enum class GlKind : std::uint8_t { Buffer, Texture, VertexArray, Framebuffer, Renderbuffer, Query, Program };

GLuint createGlObject(GlKind kind);
void destroyGlObject(GlKind kind, GLuint name);
/// How many exist now, for finding leaks.
int liveGlObjects();

/// Owns one OpenGL object. The context must outlive it.
template <GlKind Kind>
class GlObject {
 public:
  GlObject() : name_(createGlObject(Kind)) {}
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject() {
    if (name_ != 0) destroyGlObject(Kind, name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_;
};

using Buffer = GlObject<GlKind::Buffer>;
using VertexArray = GlObject<GlKind::VertexArray>;

/// Binds `buffer` and replaces its contents.
template <class Values>
void fillBuffer(GLenum target, const Buffer& buffer, const Values& values, GLenum usage) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(values.size() * sizeof(values[0])), values.data(), usage);
}

/// Feeds the attribute at `location` with floats from the bound array buffer.
void setFloatAttribute(GLuint location, GLint components, std::size_t stride, std::size_t offset,
                       GLuint divisor = 0);

void setEnabled(GLenum capability, bool enabled);

/// Throws `std::bad_alloc` if OpenGL has run out of memory since the last call, or too little is left to
/// draw.
void checkGlMemory();

}  // namespace engine
