#pragma once

#include <string>

namespace engine {

/// What the current context draws with.
struct Device {
  std::string name;
  /// The CPU does the drawing.
  bool software = false;

  static Device current();
};

/// Waits until all that was submitted is drawn.
void finishDrawing();

}  // namespace engine
