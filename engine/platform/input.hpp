#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <filesystem>
#include <set>
#include <vector>

namespace engine {

/// Movement keys and digits go by their place on a US keyboard; other letters by what they type.
enum class Key : std::uint8_t {
  PlaceW,
  PlaceA,
  PlaceS,
  PlaceD,
  PlaceQ,
  PlaceE,
  Digit1,
  Digit2,
  Digit3,
  Digit4,
  F,
  H,
  L,
  M,
  N,
  O,
  P,
  Q,
  S,
  Y,
  Z,
  Up,
  Down,
  Left,
  Right,
  Space,
  Tab,
  Escape,
  F12,
  Shift,
  Control,
};

enum class Button : std::uint8_t { Left, Right, Middle };

struct KeyPress {
  Key key = Key::Escape;
  bool control = false;
  bool operator==(const KeyPress&) const = default;
};

/// What the user did since the last frame, less what the overlay took.
struct Input {
  std::vector<KeyPress> presses;
  std::set<Key> held;
  std::set<Button> dragging;
  /// In framebuffer pixels from the top left.
  glm::dvec2 cursor{};
  glm::dvec2 motion{};
  /// The left button was pressed and released in one place.
  bool clicked = false;
  double wheel = 0;
  std::vector<std::filesystem::path> dropped;
  /// Any event at all arrived, for the overlay or not.
  bool active = false;
};

}  // namespace engine
