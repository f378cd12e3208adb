#include "engine/render/device.hpp"

#include "engine/render/gl_object.hpp"

namespace engine {

Device Device::current() {
  Device device{reinterpret_cast<const char*>(glGetString(GL_RENDERER))};
  for (const char* sign : {"llvmpipe", "softpipe", "SwiftShader", "Software"}) {
    device.software = device.software || device.name.find(sign) != std::string::npos;
  }
  return device;
}

void finishDrawing() { glFinish(); }

}  // namespace engine
