#pragma once

#include <array>
#include <string_view>

#include "maze/scene/kit_spec.hpp"

namespace maze {

/// A theme's files are in `assets/<name>`: `wall-1.obj` and on, `post.obj`, `floor.obj` and `block.obj`.
/// They are modelled for the default `Metrics`.
struct ThemeInfo {
  Theme value;
  std::string_view name;
  std::string_view summary;
  int wallVariants = 1;
};

inline constexpr std::array kThemes = std::to_array<ThemeInfo>({
    {Theme::Stone, "stone", "Weathered stone and flagstones", 3},
    {Theme::Hedge, "hedge", "Clipped hedge and gravel", 3},
    {Theme::Brick, "brick", "Red brick and pale paving", 3},
    {Theme::Iron, "iron", "An iron fence that one can see through", 1},
});

constexpr const ThemeInfo& infoOf(Theme theme) { return kThemes.at(static_cast<std::size_t>(theme)); }

}  // namespace maze
