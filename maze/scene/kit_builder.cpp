#include "maze/scene/kit_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "maze/scene/themes.hpp"

namespace maze {
namespace {

/// In metres. Past this, a piece was modelled in other units or far from its pivot.
constexpr float kFarthestFromPivot = 2000;

Piece boxPiece(Role role, glm::vec2 halfWidths, float height, glm::vec3 colour) {
  const engine::Bounds box{{-halfWidths.x, 0, -halfWidths.y}, {halfWidths.x, height, halfWidths.y}};
  Shape shape{{{engine::makeBox(box, {.colour = {colour, 1}})}},
              {.frame = box, .box = box, .topColour = colour, .frontColour = colour}};
  return {role, std::make_shared<Shape>(std::move(shape))};
}

/// A post in the walls' own colour, just large enough to cover their ends and overlapping tops.
Piece plainPost(const Kit& kit) {
  const auto cellSize = static_cast<float>(kit.metrics.cellSize);
  engine::Bounds walls;
  glm::vec3 colour(0);
  for (const Piece& wall : kit.walls()) {
    const engine::Image& pictures = *wall.shape->impostor.material.texture;
    walls.add(wall.shape->bounds());
    colour +=
        glm::vec3(engine::meanColour(pictures, pictures.size.y)) / static_cast<float>(kit.walls().size());
  }
  const float half = std::min(walls.size().z / 2, 0.45F * cellSize) + 0.012F * cellSize;
  return boxPiece(Role::Post, glm::vec2(half), walls.high.y + 0.012F * cellSize, colour);
}

/// How the metrics differ from those that the themes were modelled for: length, height and thickness.
glm::dvec3 themeScale(const Metrics& metrics) {
  const Metrics modelled;
  return {metrics.cellSize / modelled.cellSize, metrics.wallHeight / modelled.wallHeight,
          metrics.wallThickness / modelled.wallThickness};
}

WallSet wallSetOf(const Kit& kit) {
  WallSet set{
      {}, kit.post ? kit.pieces[*kit.post].shape.get() : nullptr, static_cast<float>(kit.metrics.cellSize)};
  float before = 0;
  for (const float share : kit.variantShares)
    set.walls.push_back({kit.pieces[set.walls.size()].shape.get(), share - std::exchange(before, share)});
  return set;
}

}  // namespace

Piece KitBuilder::load(Role role, const Source& source, const Fitter& fitter,
                       const engine::Progress& progress) {
  auto entry = loaded_.find(source);
  if (entry == loaded_.end() || !std::ranges::all_of(entry->second.stamps, &engine::FileStamp::isCurrent)) {
    engine::DiskFiles disk;
    Loaded fresh;
    fresh.model =
        engine::loadModel(source.file, source.builtIn ? static_cast<engine::FileSource&>(embedded_) : disk,
                          engine::stageOf(progress, 0, 0.5));
    fresh.stamps = disk.stamps();
    entry = loaded_.insert_or_assign(source, std::move(fresh)).first;
  }
  Loaded& loaded = entry->second;
  loaded.inUse = true;
  const Fit fit = fitter(loaded.model);
  if (!loaded.shape || loaded.matrix != fit.matrix) {
    engine::Mesh mesh = loaded.model.mesh;
    mesh.transform(fit.matrix);
    if (const engine::Bounds box = mesh.bounds();
        !(glm::length(glm::max(-box.low, box.high)) < kFarthestFromPivot)) {
      throw engine::FileError(
          source.file,
          fmt::format("as fitted, the piece reaches more than {} m from its place; choose another fit",
                      kFarthestFromPivot));
    }
    loaded.shape = Shape::of(std::move(mesh), painter_, engine::stageOf(progress, 0.5, 1));
    loaded.matrix = fit.matrix;
  }
  return {role,
          loaded.shape,
          source.builtIn ? "" : source.file,
          fit,
          loaded.model.mesh.area(),
          loaded.model.warnings};
}

Piece KitBuilder::loadBuiltIn(Role role, const KitSpec& spec, std::string_view name, glm::dvec3 scale) {
  return load(
      role, {fmt::format("assets/{}/{}.obj", infoOf(spec.theme).name, name), true},
      [scale](const engine::Model& model) { return scaledBy(model, scale); }, engine::ignoreProgress);
}

void KitBuilder::addWalls(Kit& kit, const KitSpec& spec, const engine::Progress& progress) {
  std::vector<double> weights;
  for (const std::filesystem::path& file : spec.walls) {
    const double share = 1.0 / static_cast<double>(spec.walls.size());
    const double from = share * static_cast<double>(weights.size());
    kit.pieces.push_back(load(
        Role::Wall, {file},
        [&](const engine::Model& model) { return fitWall(model, spec.fit, spec.metrics); },
        engine::stageOf(progress, from, from + share)));
    weights.push_back(spec.weightOf(weights.size()));
  }
  for (int variant = 1; spec.walls.empty() && variant <= infoOf(spec.theme).wallVariants; ++variant) {
    kit.pieces.push_back(
        loadBuiltIn(Role::Wall, spec, fmt::format("wall-{}", variant), themeScale(spec.metrics)));
    weights.push_back(1);
  }
  std::inclusive_scan(weights.begin(), weights.end(), weights.begin());
  for (const double sum : weights) kit.variantShares.push_back(static_cast<float>(sum / weights.back()));
}

Piece KitBuilder::postFor(const Kit& kit, const KitSpec& spec, const engine::Progress& progress) {
  const Piece& wall = kit.walls().front();
  if (!spec.post.empty()) {
    return load(
        Role::Post, {spec.post},
        [&](const engine::Model& model) {
          return fitPost(model, spec.fit, wall.shape->bounds(), wall.fit.scale.y);
        },
        progress);
  }
  const glm::dvec3 scale = themeScale(spec.metrics);
  return kit.boxPost ? plainPost(kit) : loadBuiltIn(Role::Post, spec, "post", {scale.z, scale.y, scale.z});
}

Piece KitBuilder::floorFor(const KitSpec& spec, const engine::Progress& progress) {
  if (!spec.floor.empty()) {
    return load(
        Role::Floor, {spec.floor},
        [&](const engine::Model& model) { return fitFloor(model, spec.fit, spec.metrics); }, progress);
  }
  if (spec.flatFloor)
    return boxPiece(Role::Floor, glm::dvec2(spec.metrics.cellSize / 2), 0, engine::Material{}.colour);
  return loadBuiltIn(Role::Floor, spec, "floor", glm::dvec3(themeScale(spec.metrics).x));
}

std::shared_ptr<const Kit> KitBuilder::assemble(const KitSpec& spec, const engine::Progress& progress) {
  for (auto& [source, loaded] : loaded_) loaded.inUse = false;
  auto kit = std::make_shared<Kit>();
  kit->metrics = spec.metrics;
  kit->turnsWalls = spec.walls.empty();
  kit->turnsFloors = spec.floor.empty() && !spec.flatFloor;
  kit->flatFloor = spec.floor.empty() && spec.flatFloor;
  kit->boxPost = spec.posts && spec.post.empty() && !spec.walls.empty();
  const auto add = [&](Piece piece) {
    kit->pieces.push_back(std::move(piece));
    return static_cast<engine::MeshId>(kit->pieces.size() - 1);
  };
  addWalls(*kit, spec, engine::stageOf(progress, 0, 0.8));
  if (spec.posts) kit->post = add(postFor(*kit, spec, engine::stageOf(progress, 0.8, 0.85)));
  kit->floor = add(floorFor(spec, engine::stageOf(progress, 0.85, 0.9)));
  const WallProfile& profile = kit->profile =
      measureWalls(wallSetOf(*kit), engine::stageOf(progress, 0.9, 1));

  // Just below the wall tops, which it would otherwise fight with.
  const float blockHeight = 0.99F * profile.height;
  const auto halfCell = static_cast<float>(spec.metrics.cellSize / 2);
  // And just behind a wall of no thickness.
  const float halfBlock = halfCell - std::max(0.0F, 0.004F * halfCell - profile.thickness / 2);
  const double across = themeScale(spec.metrics).x;
  kit->block =
      add(spec.walls.empty()
              ? loadBuiltIn(Role::Block, spec, "block", {across, blockHeight / Metrics{}.wallHeight, across})
              : boxPiece(Role::Block, glm::vec2(halfBlock), blockHeight, profile.topColour));
  const float halfLength = std::max(halfCell, kit->boundsOf(0).size().x / 2);
  kit->run = add(boxPiece(Role::Run, {halfLength, profile.thickness / 2}, profile.height, profile.topColour));

  std::erase_if(loaded_, [](const auto& entry) { return !entry.second.inUse; });
  for (const auto& [source, loaded] : loaded_)
    kit->files.insert(kit->files.end(), loaded.stamps.begin(), loaded.stamps.end());
  return kit;
}

std::shared_ptr<const Kit> KitBuilder::build(const KitSpec& spec, const engine::Progress& progress) {
  std::shared_ptr<const Kit> kit = assemble(spec, progress);
  painter_ = {};
  return kit;
}

DrawableKit KitBuilder::buildDrawable(const KitSpec& spec, const engine::Progress& progress) {
  const std::shared_ptr<const Kit> kit = assemble(spec, engine::stageOf(progress, 0, 0.85));
  engine::SurfacePainter painter = std::exchange(painter_, {});
  return {kit, portrayWalls(wallSetOf(*kit), kit->profile, painter, engine::stageOf(progress, 0.85, 1))};
}

}  // namespace maze
