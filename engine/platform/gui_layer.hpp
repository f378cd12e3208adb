#pragma once

#include <string_view>

#include "engine/platform/window.hpp"

namespace engine {

/// Dear ImGui on a window, at the scale of its display.
class GuiLayer {
 public:
  /// `font` holds a TrueType or OpenType file, and must outlive the layer. `setStyle` styles for scale 1.
  GuiLayer(Window& window, std::string_view font, void (*setStyle)());
  GuiLayer(const GuiLayer&) = delete;
  GuiLayer& operator=(const GuiLayer&) = delete;
  ~GuiLayer();

  [[nodiscard]] Window::Claims claims() const;
  void beginFrame();
  static void endFrame();

 private:
  void rescale(float scale);

  Window& window_;
  std::string_view font_;
  void (*setStyle_)();
  float scale_ = 0;
};

}  // namespace engine
