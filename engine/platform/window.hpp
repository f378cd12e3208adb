#pragma once

#include <chrono>
#include <string>

#include "engine/platform/input.hpp"

struct GLFWwindow;

namespace engine {

/// A resizable window with an OpenGL 3.3 core context, current on this thread. One at a time.
class Window {
 public:
  /// What another user of the input, such as an overlay, wants for itself.
  struct Claims {
    bool mouse = false;
    bool keyboard = false;
  };

  /// `id` names the application to the desktop. Throws `std::runtime_error` without a display or OpenGL.
  Window(const std::string& id, glm::ivec2 size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Waits up to `patience` for something to happen.
  Input poll(std::chrono::duration<double> patience, Claims claims);
  void present();

  /// In pixels; 0 while minimised.
  [[nodiscard]] glm::ivec2 size() const;
  /// How much larger than usual text should be drawn, in pixels.
  [[nodiscard]] float contentScale() const;
  /// The pixels in one of the units that the window system counts in, as last seen.
  [[nodiscard]] double pixelsPerUnit() const { return pixelsPerUnit_; }
  /// The cursor is hidden and held while the right button drags.
  [[nodiscard]] bool holdsCursor() const { return input_.dragging.contains(Button::Right); }
  [[nodiscard]] bool closing() const;
  void setTitle(const std::string& title);
  [[nodiscard]] GLFWwindow* handle() const { return handle_; }

 private:
  static Window& of(GLFWwindow* handle);
  void listen();
  void onKey(int key, int scancode, int action, int modifiers);
  void onButton(int button, int action);
  void onCursor(glm::dvec2 position);

  GLFWwindow* handle_ = nullptr;
  Input input_;
  Claims claims_;
  double pixelsPerUnit_ = 1;
  double draggedPixels_ = 0;
  std::string title_;
};

}  // namespace engine
