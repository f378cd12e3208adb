#include "engine/platform/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <map>
#include <span>
#include <stdexcept>
#include <utility>

namespace engine {
namespace {

std::vector<Key> keysOf(int key, int scancode) {
  static const std::map<int, Key> kByPlace{{GLFW_KEY_W, Key::PlaceW},
                                           {GLFW_KEY_A, Key::PlaceA},
                                           {GLFW_KEY_S, Key::PlaceS},
                                           {GLFW_KEY_D, Key::PlaceD},
                                           {GLFW_KEY_Q, Key::PlaceQ},
                                           {GLFW_KEY_E, Key::PlaceE},
                                           {GLFW_KEY_1, Key::Digit1},
                                           {GLFW_KEY_2, Key::Digit2},
                                           {GLFW_KEY_3, Key::Digit3},
                                           {GLFW_KEY_4, Key::Digit4},
                                           {GLFW_KEY_UP, Key::Up},
                                           {GLFW_KEY_DOWN, Key::Down},
                                           {GLFW_KEY_LEFT, Key::Left},
                                           {GLFW_KEY_RIGHT, Key::Right},
                                           {GLFW_KEY_SPACE, Key::Space},
                                           {GLFW_KEY_TAB, Key::Tab},
                                           {GLFW_KEY_ESCAPE, Key::Escape},
                                           {GLFW_KEY_F12, Key::F12},
                                           {GLFW_KEY_LEFT_SHIFT, Key::Shift},
                                           {GLFW_KEY_RIGHT_SHIFT, Key::Shift},
                                           {GLFW_KEY_LEFT_CONTROL, Key::Control},
                                           {GLFW_KEY_RIGHT_CONTROL, Key::Control}};
  static const std::map<int, Key> kByLetter{{'f', Key::F}, {'h', Key::H}, {'l', Key::L}, {'m', Key::M},
                                            {'n', Key::N}, {'o', Key::O}, {'p', Key::P}, {'q', Key::Q},
                                            {'s', Key::S}, {'y', Key::Y}, {'z', Key::Z}};
  std::vector<Key> keys;
  if (kByPlace.contains(key)) keys.push_back(kByPlace.at(key));
  const char* typed = glfwGetKeyName(key, scancode);
  const bool latin = typed != nullptr && static_cast<unsigned char>(*typed) < 0x80;
  const int letter = latin ? *typed : key - GLFW_KEY_A + 'a';  // other scripts go by place
  if (kByLetter.contains(letter)) keys.push_back(kByLetter.at(letter));
  return keys;
}

[[noreturn]] void failToOpen(const std::string& advice) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message =
      "cannot open a window (" + std::string(cause == nullptr ? "no OpenGL" : cause) + "); " + advice;
  glfwTerminate();
  throw std::runtime_error(message);
}

}  // namespace

Window::Window(const std::string& id, glm::ivec2 size) {
  if (glfwInit() == GLFW_FALSE) failToOpen("without a display, use the render command");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, id.c_str());
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, id.c_str());
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glm::ivec2 room{};
    glm::vec2 scale{1};
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
    if (room.x > 0 && room.y > 0) size = glm::min(size, glm::ivec2(glm::vec2(room) / scale));
  }
  handle_ = glfwCreateWindow(size.x, size.y, id.c_str(), nullptr, nullptr);
  if (handle_ != nullptr) glfwMakeContextCurrent(handle_);
  if (handle_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0)
    failToOpen("a driver with OpenGL 3.3 is needed");
  glfwSwapInterval(1);
  listen();
}

Window::~Window() { glfwTerminate(); }

Window& Window::of(GLFWwindow* handle) {
  Window& window = *static_cast<Window*>(glfwGetWindowUserPointer(handle));
  window.input_.active = true;
  return window;
}

void Window::listen() {
  glfwSetWindowUserPointer(handle_, this);
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
    of(handle).onKey(key, scancode, action, modifiers);
  });
  glfwSetMouseButtonCallback(
      handle_, [](GLFWwindow* handle, int button, int action, int) { of(handle).onButton(button, action); });
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    of(handle).onCursor({x, y});
  });
  glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double, double notches) {
    if (Window& window = of(handle); !window.claims_.mouse) window.input_.wheel += notches;
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    for (const char* path : std::span(paths, static_cast<std::size_t>(count)))
      of(handle).input_.dropped.emplace_back(path);
  });
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { of(handle); });
  glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int, int) { of(handle); });
}

void Window::onKey(int key, int scancode, int action, int modifiers) {
  const bool control = (modifiers & GLFW_MOD_CONTROL) != 0;
  for (const Key known : keysOf(key, scancode)) {
    if (action == GLFW_RELEASE) input_.held.erase(known);
    if (action != GLFW_PRESS) continue;
    if (!claims_.keyboard) input_.held.insert(known);
    if (!claims_.keyboard || known == Key::F12 || known == Key::Escape || (control && known == Key::Q))
      input_.presses.push_back({known, control});
  }
}

void Window::onButton(int button, int action) {
  if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
  const auto known = static_cast<Button>(button);
  constexpr double kClickPixels = 4;
  if (action == GLFW_PRESS && !claims_.mouse) {
    input_.dragging.insert(known);
    draggedPixels_ = 0;
  }
  if (action == GLFW_RELEASE && input_.dragging.erase(known) > 0 && known == Button::Left) {
    input_.clicked = draggedPixels_ < kClickPixels;
  }
  glfwSetInputMode(handle_, GLFW_CURSOR, holdsCursor() ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  // Holding or freeing the cursor moves it, which is no motion of the user's.
  glm::dvec2 position{};
  glfwGetCursorPos(handle_, &position.x, &position.y);
  input_.cursor = position * pixelsPerUnit();
}

void Window::onCursor(glm::dvec2 position) {
  const glm::dvec2 moved = position * pixelsPerUnit() - input_.cursor;
  input_.cursor += moved;
  if (input_.dragging.empty()) return;
  input_.motion += moved;
  draggedPixels_ += glm::length(moved);
}

Input Window::poll(std::chrono::duration<double> patience, Claims claims) {
  claims_ = claims;
  int units = 0;
  glfwGetWindowSize(handle_, &units, nullptr);
  if (const int pixels = size().x; units > 0 && pixels > 0)
    pixelsPerUnit_ = static_cast<double>(pixels) / units;
  if (claims.keyboard) input_.held.clear();
  if (patience.count() > 0 && !input_.active) {
    glfwWaitEventsTimeout(patience.count());
  } else {
    glfwPollEvents();
  }
  Input lasting;
  lasting.held = input_.held;
  lasting.dragging = input_.dragging;
  lasting.cursor = input_.cursor;
  return std::exchange(input_, std::move(lasting));
}

void Window::present() { glfwSwapBuffers(handle_); }

glm::ivec2 Window::size() const {
  glm::ivec2 pixels{};
  if (glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_FALSE)
    glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
  return pixels;
}

float Window::contentScale() const {
  float scale = 1;
  glfwGetWindowContentScale(handle_, &scale, nullptr);
  return scale;
}

bool Window::closing() const { return glfwWindowShouldClose(handle_) == GLFW_TRUE; }

void Window::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

}  // namespace engine
