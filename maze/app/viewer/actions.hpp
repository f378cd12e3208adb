#pragma once

#include <array>
#include <string_view>

#include "engine/platform/input.hpp"

namespace maze {

enum class Action : std::uint8_t {
  Frame,
  Fly,
  Walk,
  Top,
  Tour,
  NewSeed,
  Solution,
  Night,
  Minimap,
  PlayCarving,
  Open,
  SaveScene,
  Undo,
  Redo,
  KeySheet,
  HideOverlay,
  Screenshot,
  Dismiss,
  Quit,
};

struct Binding {
  Action action;
  engine::KeyPress press;
  std::string_view keys;
  std::string_view meaning;
};

/// Feeds both the keys and the key sheet.
inline constexpr auto kBindings = std::to_array<Binding>({
    {Action::Frame, {engine::Key::F}, "F", "Frame the whole maze"},
    {Action::Fly, {engine::Key::Digit1}, "1", "Fly"},
    {Action::Walk, {engine::Key::Digit2}, "2", "Walk from the entrance"},
    {Action::Top, {engine::Key::Digit3}, "3", "Top view"},
    {Action::Tour, {engine::Key::Digit4}, "4", "Tour along the solution"},
    {Action::NewSeed, {engine::Key::N}, "N", "New random seed"},
    {Action::Solution, {engine::Key::P}, "P", "Show the shortest path"},
    {Action::Night, {engine::Key::L}, "L", "Night, with a headlamp"},
    {Action::Minimap, {engine::Key::M}, "M", "Minimap"},
    {Action::PlayCarving, {engine::Key::Space}, "Space", "Watch it carve; pause"},
    {Action::Open, {engine::Key::O, true}, "Ctrl+O", "Open a maze or scene"},
    {Action::SaveScene, {engine::Key::S, true}, "Ctrl+S", "Save the scene"},
    {Action::Undo, {engine::Key::Z, true}, "Ctrl+Z", "Undo"},
    {Action::Redo, {engine::Key::Y, true}, "Ctrl+Y", "Redo"},
    {Action::KeySheet, {engine::Key::H}, "H", "This key sheet"},
    {Action::HideOverlay, {engine::Key::Tab}, "Tab", "Hide or show the overlay"},
    {Action::Screenshot, {engine::Key::F12}, "F12", "Save a screenshot"},
    {Action::Dismiss, {engine::Key::Escape}, "Esc", "Dismiss messages"},
    {Action::Quit, {engine::Key::Q, true}, "Ctrl+Q", "Quit"},
});

/// The rest of the key sheet: what is held or dragged.
inline constexpr auto kGestures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"W A S D", "Move; so do the arrows"},
    {"Q E", "Down and up"},
    {"Shift", "Move faster"},
    {"Right drag", "Look around"},
    {"Right + wheel", "Set the flying speed"},
    {"Left drag", "Orbit; look when walking"},
    {"Middle drag", "Pan"},
    {"Wheel", "Zoom"},
    {"Drop a mesh", "It becomes the wall"},
    {"Drop a maze", "It opens; so does a scene"},
});

}  // namespace maze
