#include "engine/render/gl_object.hpp"

#include <bit>
#include <new>

namespace engine {
namespace {

int& liveCount() {
  static int count = 0;
  return count;
}

}  // namespace

GLuint createGlObject(GlKind kind) {
  GLuint name = 0;
  switch (kind) {
    case GlKind::Buffer: glGenBuffers(1, &name); break;
    case GlKind::Texture: glGenTextures(1, &name); break;
    case GlKind::VertexArray: glGenVertexArrays(1, &name); break;
    case GlKind::Framebuffer: glGenFramebuffers(1, &name); break;
    case GlKind::Renderbuffer: glGenRenderbuffers(1, &name); break;
    case GlKind::Query: glGenQueries(1, &name); break;
    case GlKind::Program: name = glCreateProgram(); break;
  }
  ++liveCount();
  return name;
}

void destroyGlObject(GlKind kind, GLuint name) {
  switch (kind) {
    case GlKind::Buffer: glDeleteBuffers(1, &name); break;
    case GlKind::Texture: glDeleteTextures(1, &name); break;
    case GlKind::VertexArray: glDeleteVertexArrays(1, &name); break;
    case GlKind::Framebuffer: glDeleteFramebuffers(1, &name); break;
    case GlKind::Renderbuffer: glDeleteRenderbuffers(1, &name); break;
    case GlKind::Query: glDeleteQueries(1, &name); break;
    case GlKind::Program: glDeleteProgram(name); break;
  }
  --liveCount();
}

int liveGlObjects() { return liveCount(); }

void setFloatAttribute(GLuint location, GLint components, std::size_t stride, std::size_t offset,
                       GLuint divisor) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, components, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                        std::bit_cast<const void*>(offset));
  glVertexAttribDivisor(location, divisor);
}

void setEnabled(GLenum capability, bool enabled) { (enabled ? glEnable : glDisable)(capability); }

void checkGlMemory() {
  if (glGetError() == GL_OUT_OF_MEMORY) throw std::bad_alloc();
  // Mesa's shader compiler crashes where it finds none. This is never touched, so it costs no RAM.
  constexpr std::size_t kHeadroom = std::size_t{96} << 20U;
  ::operator delete(::operator new(kHeadroom));
}

}  // namespace engine
