#include "maze/app/exporter.hpp"

#include "engine/io/obj_writer.hpp"
#include "engine/io/output_file.hpp"
#include "maze/app/building.hpp"
#include "maze/app/option_values.hpp"
#include "maze/app/scene_file.hpp"
#include "maze/formats/maze_json.hpp"
#include "maze/formats/maze_text.hpp"
#include "maze/formats/plan.hpp"
#include "maze/formats/unreal_csv.hpp"
#include "maze/scene/instance_builder.hpp"

namespace maze {
namespace {

namespace fs = std::filesystem;

/// The instances of every piece come to about this many bytes, given what one of each costs.
double bytesOf(const InstanceBuilder& builder, double perInstance, double perVertex, double perTriangle) {
  double bytes = 0;
  float before = 0;
  const Kit& kit = builder.kit();
  for (std::size_t index = 0; index < kit.pieces.size(); ++index) {
    const engine::Mesh& mesh = kit.pieces[index].shape->mesh();
    const float share = index < kit.variantShares.size()
                            ? kit.variantShares[index] - std::exchange(before, kit.variantShares[index])
                            : 1;
    bytes += share * static_cast<double>(builder.count(kit.pieces[index].role)) *
             (perInstance + perVertex * static_cast<double>(mesh.vertices.size()) +
              perTriangle * static_cast<double>(mesh.triangleCount()));
  }
  return bytes;
}

void refuseIfHuge(const ExportRequest& request, const Maze& maze,
                  const std::optional<InstanceBuilder>& builder) {
  const auto check = [&](double bytes, double mostMegabytes, std::string_view advice) {
    if (bytes <= mostMegabytes * 1e6) return;
    throw std::runtime_error(
        fmt::format("this export would be about {:.0f} MB, and more than {:.0f} MB is of no use to an "
                    "importer; export a smaller maze, or {}",
                    bytes / 1e6, mostMegabytes, advice));
  };
  const auto cells = static_cast<double>(maze.grid.size().count());
  if (request.format == Format::Svg) check(cells * 7, 200, "a png plan");
  if (request.format == Format::UnrealCells) check(cells * 50, 1000, "hex, which has one byte a cell");
  if (request.format == Format::UnrealTransforms)
    check(bytesOf(*builder, 125, 0, 0), 1000, "unreal-cells, and build the instances in Unreal");
  if (request.format == Format::Obj)
    check(bytesOf(*builder, 10, 85, 45), 2000, "glb, which stores each mesh once");
  if (request.format != Format::Glb) return;
  switch (request.glbStyle) {
    case engine::GlbStyle::Nodes:
      return check(bytesOf(*builder, 75, 0, 0), 300, "use the instanced GLB style");
    case engine::GlbStyle::Instanced:
      return check(bytesOf(*builder, 40, 0, 0), 2000, "hex, and build the instances in your engine");
    case engine::GlbStyle::Merged:
      return check(bytesOf(*builder, 0, 60, 12), 2000,
                   "use the nodes GLB style, which stores each mesh once");
  }
}

engine::PlacedMeshes placedMeshesOf(const InstanceBuilder& builder, const Progress& progress) {
  constexpr std::array kRoleNames{"wall", "post", "floor", "block", "run"};
  engine::PlacedMeshes scene{.meshes = {}, .forEach = [&](const engine::PlacedMeshes::Visitor& visit) {
                               builder.emitAll(visit, progress);
                             }};
  for (const Piece& piece : builder.kit().pieces) {
    if (piece.role == Role::Run) continue;
    std::string name = kRoleNames[static_cast<std::size_t>(piece.role)];
    if (piece.role == Role::Wall && builder.kit().walls().size() > 1)
      name += fmt::format("_{}", scene.meshes.size() + 1);
    scene.meshes.push_back({name, &piece.shape->mesh()});
  }
  return scene;
}

/// Companions never replace a file that differs from them: they take the first stem under which none would.
void writeObjWithCompanions(std::ostream& out, const fs::path& file, const engine::PlacedMeshes& scene) {
  if (file == engine::kStandardStream) return engine::writeObj(out, scene, "");
  std::string base = file.stem().string();  // many readers split names at blanks
  std::ranges::replace_if(
      base,
      [](unsigned char letter) { return letter <= ' ' || letter == '#' || letter == '\\' || letter == '"'; },
      '_');
  if (base.starts_with('-')) base.front() = '_';
  for (int attempt = 1;; ++attempt) {
    const std::string stem = attempt == 1 ? base : fmt::format("{}.{}", base, attempt);
    const auto pathOf = [&](const engine::Companion& companion) {
      return file.parent_path() / (stem + companion.suffix);
    };
    std::vector<engine::Companion> companions = engine::objCompanions(scene, stem);
    std::erase_if(companions, [&](const engine::Companion& companion) {
      std::error_code missing;
      return fs::file_size(pathOf(companion), missing) == companion.bytes.size() &&
             engine::readFile(pathOf(companion), companion.bytes.size()) == companion.bytes;
    });
    if (std::ranges::any_of(companions, [&](const engine::Companion& companion) {
          return fs::exists(fs::symlink_status(pathOf(companion)));
        }))
      continue;
    engine::writeObj(out, scene, stem);
    for (const engine::Companion& companion : companions)
      engine::writeFile(pathOf(companion), companion.bytes);
    return;
  }
}

}  // namespace

std::optional<Format> formatOfExtension(const fs::path& file) {
  const std::string extension = engine::lowerCase(file.extension().string());
  if (std::ranges::count(kFormats, extension, &FormatInfo::extension) != 1) return std::nullopt;
  return std::ranges::find(kFormats, extension, &FormatInfo::extension)->value;
}

Format formatFromName(const fs::path& file) {
  if (file == engine::kStandardStream) return Format::Text;
  if (const std::optional<Format> format = formatOfExtension(file)) return *format;
  throw UsageError(
      fmt::format("the name {} does not tell the format; give --format {}", engine::excerpt(file.string()),
                  engine::lowerCase(file.extension().string()) == ".csv" ? "unreal-cells or unreal-transforms"
                                                                         : listOfNames(kFormats)));
}

void protectSources(const fs::path& file, const Settings& settings, const Kit* kit) {
  std::vector<fs::path> sources = settings.kit.walls;
  sources.insert(sources.end(), {settings.kit.floor, settings.kit.post, settings.maze.mask});
  if (settings.maze.imported && !settings.maze.fromScene) sources.push_back(settings.maze.file);
  if (kit != nullptr)
    std::ranges::transform(kit->files, std::back_inserter(sources), &engine::FileStamp::file);
  std::error_code missing;
  if (file != engine::kStandardStream && std::ranges::any_of(sources, [&](const fs::path& source) {
        return fs::equivalent(file, source, missing);
      })) {
    throw engine::FileError(file,
                            "the maze is made from this file, so it is left as it is; choose another name");
  }
}

std::vector<std::string> exportMaze(const ExportRequest& request, const Settings& settings, const Maze& maze,
                                    const Kit* kit, const Progress& progress) {
  std::optional<InstanceBuilder> builder;
  if (kit != nullptr) builder.emplace(maze.grid, *kit, settings.maze.recipe.seed);
  protectSources(request.file, settings, kit);
  refuseIfHuge(request, maze, builder);

  std::vector<std::string> warnings;
  engine::OutputFile file(request.file);
  std::ostream& out = file.stream();
  const auto writePlan = [&](auto write) {
    const std::optional<Path> path = settings.solution ? solve(maze, progress) : std::nullopt;
    if (settings.solution && !path) warnings.emplace_back(whyNoPath(maze));
    write(out, maze, path ? &*path : nullptr, progress);
  };
  switch (request.format) {
    case Format::Glb: engine::writeGlb(out, placedMeshesOf(*builder, progress), request.glbStyle); break;
    case Format::Obj: writeObjWithCompanions(out, request.file, placedMeshesOf(*builder, progress)); break;
    case Format::UnrealCells: writeUnrealCells(out, maze.grid, progress); break;
    case Format::UnrealTransforms: writeUnrealTransforms(out, placedMeshesOf(*builder, progress)); break;
    case Format::Svg: writePlan(writeSvgPlan); break;
    case Format::Png: writePlan(writePngPlan); break;
    case Format::Text: (maze.layout == Layout::Tiles ? writeBlocks : writePosts)(out, maze, progress); break;
    case Format::Hex: writeHex(out, maze, progress); break;
    case Format::Json:
      writeMazeJson(out, maze, progress);
      out << '\n';
      break;
    case Format::Scene: writeScene(out, settings, request.file.parent_path(), progress); break;
  }
  file.commit();
  return warnings;
}

}  // namespace maze
