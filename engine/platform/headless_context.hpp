#pragma once

namespace engine {

/// An OpenGL 3.3 core context that needs no display, current on this thread while it lives.
class HeadlessContext {
 public:
  /// Prefers a GPU. Throws `std::runtime_error` where there is no OpenGL.
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace engine
