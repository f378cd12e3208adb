#include <fmt/ranges.h>

#include "maze/app/overlay/sections.hpp"
#include "maze/app/overlay/widgets.hpp"

namespace maze {
namespace {

using File = std::filesystem::path;

void browseForMesh(const Panel& panel, const char* title,
                   const std::function<void(KitSpec&, const File&)>& use) {
  panel.browse(title, {".obj", ".gltf", ".glb"},
               [use](Settings& settings, const File& file) { use(settings.kit, file); });
}

void describe(const Piece& piece) {
  std::vector<std::string> levels;
  for (const engine::Lod& lod : piece.shape->lods) levels.push_back(withCommas(lod.mesh.triangleCount()));
  const glm::vec3 size = piece.shape->bounds().size();
  text(fmt::format("Triangles by LOD: {}", fmt::join(levels, " / ")), &kQuietColour);
  if (!piece.file.empty()) {
    text(fmt::format("Up {}, length {}, scale {:.3g}: {:.2f} x {:.2f} x {:.2f} m{}",
                     nameOf(kUpAxes, piece.fit.up), nameOf(kUpAxes, piece.fit.length), piece.fit.scale.x,
                     size.x, size.y, size.z, piece.shape->isSeeThrough() ? ", see-through" : ""),
         &kQuietColour);
  }
  for (const std::string& warning : piece.warnings) text(warning, &kWarningColour);
}

void hintAtMisfit(const Piece& wall, const Metrics& metrics) {
  const glm::dvec3 inCells = glm::dvec3(wall.shape->bounds().size()) / metrics.cellSize;
  if (inCells.z > 0.8) {
    text("It is as thick as a corridor is wide. Try the stretch fit, or other turns.", &kWarningColour);
  } else if (std::abs(inCells.x - 1) > 0.25) {
    text("It is not as long as a cell. Change the cell size, or the fit.", &kWarningColour);
  }
}

void drawWalls(const Panel& panel, const Kit& kit) {
  KitSpec& spec = panel.draft.kit;
  if (spec.walls.empty()) {
    row("Wall");
    text(fmt::format("The theme's, {} variant{}", kit.walls().size(), kit.walls().size() > 1 ? "s" : ""));
    describe(kit.walls().front());
  }
  for (std::size_t index = 0; index < spec.walls.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    if (button("Remove", "Take this wall out", em(4.6F))) {
      spec.walls.erase(spec.walls.begin() + static_cast<std::ptrdiff_t>(index));
      if (!spec.weights.empty())
        spec.weights.erase(spec.weights.begin() + static_cast<std::ptrdiff_t>(index));
    } else {
      ImGui::SameLine();
      text(spec.walls[index].filename().string());
      if (index < kit.walls().size() && kit.walls()[index].file == spec.walls[index]) {
        describe(kit.walls()[index]);
        hintAtMisfit(kit.walls()[index], kit.metrics);
      }
      double weight = spec.weightOf(index);
      if (spec.walls.size() > 1)
        slider("Weight", weight, {0.1, 10}, kWeightRange, "%.1f", "How often this variant is chosen");
      if (weight != spec.weightOf(index)) {
        spec.weights.resize(spec.walls.size(), 1);
        spec.weights[index] = weight;
      }
    }
    ImGui::PopID();
  }
  const DisabledIf full(spec.walls.size() == kMaxWallVariants);
  if (button("Add a wall variant...", "Each wall picks one of the variants, by the seed and its place",
             share(1))) {
    browseForMesh(panel, "Add a wall variant", [](KitSpec& edited, const File& file) {
      edited.walls.push_back(file);
      if (!edited.weights.empty()) edited.weights.push_back(1);
    });
  }
}

void drawSingle(const Panel& panel, const char* label, File KitSpec::*member, const Piece* piece) {
  File& file = panel.draft.kit.*member;
  ImGui::PushID(label);
  row(label);
  const float width = share(2);
  if (button("Load...", "An OBJ, glTF or GLB", width)) {
    browseForMesh(panel, label, [member](KitSpec& edited, const File& chosen) { edited.*member = chosen; });
  }
  ImGui::SameLine();
  {
    const DisabledIf builtIn(file.empty());
    if (button("Remove", "Back to the built-in piece", width)) file.clear();
  }
  if (!file.empty()) text(file.filename().string());
  if (piece != nullptr) describe(*piece);
  ImGui::PopID();
}

}  // namespace

void drawWallPicker(const Panel& panel) {
  KitSpec& spec = panel.draft.kit;
  row("Wall");
  ImGui::SetNextItemWidth(share(1) - em(4.6F));
  const std::string shown = spec.walls.empty()       ? nameOf(kThemes, spec.theme)
                            : spec.walls.size() == 1 ? "your mesh"
                                                     : "your meshes";
  if (ImGui::BeginCombo("##wall", shown.c_str())) {
    for (const ThemeInfo& theme : kThemes) {
      if (ImGui::Selectable(std::string(theme.name).c_str(),
                            spec.walls.empty() && theme.value == spec.theme)) {
        spec.theme = theme.value;
        spec.walls.clear();
        spec.weights.clear();
      }
      tip(theme.summary);
    }
    ImGui::EndCombo();
  } else {
    tip("The built-in themes");
  }
  ImGui::SameLine();
  if (button(
          "Load...",
          "Your own wall: OBJ, glTF or GLB. You can also drop it on the window. It reloads when you save it.",
          share(1))) {
    panel.browser.open({"Choose a wall mesh",
                        {".obj", ".gltf", ".glb"},
                        [&session = panel.session](const File& file) { session.open({file}); }});
  }
  if (spec.walls.empty()) return;
  row("");
  text(spec.walls.front().filename().string() +
           (spec.walls.size() > 1 ? fmt::format(" and {} more", spec.walls.size() - 1) : ""),
       &kQuietColour);
}

void drawPiecesSection(const Panel& panel) {
  KitSpec& spec = panel.draft.kit;
  const Kit& kit = *panel.session.stage().kit().kit;
  slider("Cell size", spec.metrics.cellSize, {0.5, 8}, kCellSizeRange, "%.2f m",
         "CellSize: the spacing of the grid, in metres");
  {
    const DisabledIf keepsProportions(!spec.walls.empty() && spec.fit.mode != FitMode::Stretch);
    slider("Height", spec.metrics.wallHeight, {0.2, 8}, kWallHeightRange, "%.2f m",
           "Of the walls, in metres. Your own follow it when the fit is stretch");
    slider("Thickness", spec.metrics.wallThickness, {0.02, 1}, kThicknessRange, "%.2f m",
           "Of the walls, in metres. Your own follow it when the fit is stretch");
  }
  if (!spec.walls.empty() || !spec.floor.empty() || !spec.post.empty()) {
    choice("Fit", kFitModes, spec.fit.mode, "How your pieces are sized");
    choice("Up axis", kUpAxes, spec.fit.up, "Which axis of your pieces points up");
    slider("Turns", spec.fit.quarterTurns, {0, 3}, {0, 3}, "Quarter turns of your walls about the up axis");
    choice("Theme", kThemes, spec.theme, "For the pieces that you have not replaced");
  }
  ImGui::Separator();
  drawWalls(panel, kit);
  ImGui::Separator();
  drawSingle(panel, "Floor", &KitSpec::floor, &kit.pieces[kit.floor]);
  ImGui::Separator();
  if (spec.posts) drawSingle(panel, "Post", &KitSpec::post, kit.post ? &kit.pieces[*kit.post] : nullptr);
  checkbox("Posts at the corners", spec.posts, "They cover the joints between walls");
  ImGui::SameLine();
  if (button("Reset", "Back to the theme's pieces and the default sizes", share(1)))
    spec = {.theme = spec.theme};
}

}  // namespace maze
