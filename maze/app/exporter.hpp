#pragma once

#include "engine/io/glb_writer.hpp"
#include "maze/app/settings.hpp"
#include "maze/core/progress.hpp"

namespace maze {

enum class Format : std::uint8_t {
  Glb,
  Obj,
  UnrealCells,
  UnrealTransforms,
  Svg,
  Png,
  Text,
  Hex,
  Json,
  Scene
};

struct FormatInfo {
  Format value;
  std::string_view name;
  std::string_view extension;
  std::string_view summary;
  bool needsKit = false;
};

inline constexpr auto kFormats = std::to_array<FormatInfo>({
    {Format::Glb, "glb", ".glb", "Binary glTF, with materials and textures inside", true},
    {Format::Obj, "obj", ".obj", "OBJ, with its MTL and textures beside it", true},
    {Format::UnrealCells, "unreal-cells", ".csv", "An Unreal DataTable of wall flags"},
    {Format::UnrealTransforms, "unreal-transforms", ".csv", "An Unreal DataTable of instance transforms",
     true},
    {Format::Svg, "svg", ".svg", "A plan to print"},
    {Format::Png, "png", ".png", "A plan to print"},
    {Format::Text, "txt", ".txt", "Walls drawn in text"},
    {Format::Hex, "hex", ".hex", "One digit of wall flags a cell"},
    {Format::Json, "json", ".json", "Wall flags, start and goals"},
    {Format::Scene, "scene", ".mazeview", "Everything that makes the picture"},
});

/// None if the extension is unknown, or shared by two formats.
std::optional<Format> formatOfExtension(const std::filesystem::path& file);
/// Throws `UsageError` if the extension does not tell.
Format formatFromName(const std::filesystem::path& file);

struct ExportRequest {
  std::filesystem::path file;
  Format format = Format::Glb;
  engine::GlbStyle glbStyle = engine::GlbStyle::Nodes;
};

/// `kit` may be null unless the format needs it. Returns warnings. Throws `std::runtime_error`, before
/// writing, if the file would be too large to be of use or is one that the maze was made from.
std::vector<std::string> exportMaze(const ExportRequest& request, const Settings& settings, const Maze& maze,
                                    const Kit* kit, const Progress& progress);

/// Throws `engine::FileError` if `file` is a mesh, texture, mask or maze that is in use.
void protectSources(const std::filesystem::path& file, const Settings& settings, const Kit* kit);

}  // namespace maze
