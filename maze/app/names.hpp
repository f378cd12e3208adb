#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "engine/io/glb_writer.hpp"
#include "maze/app/settings.hpp"
#include "maze/core/algorithms.hpp"
#include "maze/scene/themes.hpp"

namespace maze {

/// What users call one value of an enum. `kAlgorithms` and `kThemes` have these members too.
template <class Enum>
struct Named {
  Enum value;
  std::string_view name;
  std::string_view summary{};
};

inline constexpr auto kSideNames = std::to_array<Named<Side>>(
    {{Side::North, "north"}, {Side::East, "east"}, {Side::South, "south"}, {Side::West, "west"}});

inline constexpr auto kDoorRules = std::to_array<Named<Doors::Rule>>({
    {Doors::Rule::Random, "random", "As the tutorial draws them"},
    {Doors::Rule::None, "none", "The outer wall stays closed"},
    {Doors::Rule::Corners, "corners", "North-west and south-east"},
    {Doors::Rule::Farthest, "farthest", "As long a way apart as can be"},
    {Doors::Rule::Sides, "sides", "Somewhere on two sides that you choose"},
});

inline constexpr auto kLayouts = std::to_array<Named<Layout>>({
    {Layout::Walls, "walls", "Thin walls between cells"},
    {Layout::Tiles, "tiles", "Whole tiles are wall or floor"},
});

inline constexpr auto kFitModes = std::to_array<Named<FitMode>>({
    {FitMode::Scale, "scale", "Evenly, to the cell's length"},
    {FitMode::Stretch, "stretch", "To length, height and thickness"},
    {FitMode::None, "none", "As modelled"},
});

inline constexpr auto kUpAxes = std::to_array<Named<UpAxis>>(
    {{UpAxis::Auto, "auto"}, {UpAxis::X, "x"}, {UpAxis::Y, "y"}, {UpAxis::Z, "z"}});

inline constexpr auto kQualities = std::to_array<Named<Quality>>({
    {Quality::Plain, "plain", "Flat colours"},
    {Quality::Low, "low", "Textures, shadows and ambient occlusion"},
    {Quality::High, "high", "Adds anti-aliasing, normal maps and soft shadows"},
});

inline constexpr auto kViews = std::to_array<Named<View>>({{View::Overview, "overview"},
                                                           {View::Top, "top"},
                                                           {View::Entrance, "entrance"},
                                                           {View::Corridor, "corridor"},
                                                           {View::Skim, "skim"},
                                                           {View::Flight, "flight"}});

inline constexpr auto kGlbStyles = std::to_array<Named<engine::GlbStyle>>({
    {engine::GlbStyle::Nodes, "nodes", "Each mesh once, placed by plain nodes; every importer reads this"},
    {engine::GlbStyle::Instanced, "instanced", "EXT_mesh_gpu_instancing, which Unreal and Godot do not read"},
    {engine::GlbStyle::Merged, "merged", "One mesh for the whole maze"},
});

template <class Table, class Enum>
constexpr const auto& entryOf(const Table& table, Enum value) {
  return *std::ranges::find(table, value, &Table::value_type::value);
}

template <class Table, class Enum>
std::string nameOf(const Table& table, Enum value) {
  return std::string(entryOf(table, value).name);
}

/// "a, b or c".
template <class Table>
std::string listOfNames(const Table& table) {
  std::string list;
  for (const auto& entry : table)
    (list += list.empty() ? "" : &entry == &table.back() ? " or " : ", ") += entry.name;
  return list;
}

}  // namespace maze
