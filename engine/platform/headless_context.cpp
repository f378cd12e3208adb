#include "engine/platform/headless_context.hpp"

#include <glad/egl.h>
#include <glad/gl.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace engine {
namespace {

/// NVIDIA's driver is reached only as a device. Mesa lists its software device last.
std::vector<EGLDisplay> candidateDisplays() {
  std::vector<EGLDisplay> displays;
  if (eglGetPlatformDisplayEXT == nullptr) return displays;
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (eglQueryDevicesEXT != nullptr) eglQueryDevicesEXT(devices.size(), devices.data(), &count);
  for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[index], nullptr));
  }
  displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  return displays;
}

}  // namespace

HeadlessContext::HeadlessContext() {
  constexpr std::array kVersion{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
  // EGL is loaded at run time, so that the commands that need no OpenGL start without it.
  if (gladLoaderLoadEGL(nullptr) != 0) {
    for (EGLDisplay display : candidateDisplays()) {
      if (display == nullptr || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
      gladLoaderLoadEGL(display);
      eglBindAPI(EGL_OPENGL_API);
      context_ = eglCreateContext(display, nullptr, nullptr, kVersion.data());
      display_ = display;
      if (context_ != nullptr && eglMakeCurrent(display, nullptr, nullptr, context_) == EGL_TRUE &&
          gladLoadGL(eglGetProcAddress) != 0) {
        return;
      }
      eglTerminate(display);
    }
  }
  throw std::runtime_error(
      "OpenGL 3.3 is not available; install a graphics driver, or Mesa (libegl1 and libgl1-mesa-dri)");
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, nullptr, nullptr, nullptr);
  eglDestroyContext(display_, context_);
}

}  // namespace engine
