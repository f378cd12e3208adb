#include "maze/app/overlay/sections.hpp"
#include "maze/app/overlay/widgets.hpp"
#include "maze/core/tiles.hpp"

namespace maze {
namespace {

void drawSeed(const Panel& panel) {
  constexpr Range<Seed> kSeeds{std::numeric_limits<Seed>::min(), std::numeric_limits<Seed>::max()};
  Seed& seed = panel.draft.maze.recipe.seed;
  const float step = ImGui::GetFrameHeight();
  row("Seed");
  numberField("##seed", seed, kSeeds, share(1) - 2 * (step + ImGui::GetStyle().ItemSpacing.x));
  tip("The same seed gives the same maze, here and in the tutorial's Blueprint");
  ImGui::SameLine();
  if (button("-", "The seed before", step) && seed > kSeeds.least) --seed;
  ImGui::SameLine();
  if (button("+", "The next seed", step) && seed < kSeeds.most) ++seed;

  row("");
  const float width = share(3) - em(0.7F);
  if (button("Random", "A new maze from a random seed (N)", width + em(0.3F)))
    panel.actions.push_back(Action::NewSeed);
  ImGui::SameLine();
  if (button("Copy", "Copy the seed", width - em(0.3F)))
    ImGui::SetClipboardText(std::to_string(seed).c_str());
  ImGui::SameLine();
  if (button("Regenerate", "Carve again with these settings, reading the mask anew", share(1)))
    panel.session.stage().regenerate();
}

void drawSize(Recipe& recipe) {
  row("Size");
  const float width = share(2);
  const Range<int> sides{1, recipe.layout == Layout::Tiles ? kMaxTiledSide : kMaxSide};
  numberField("##width", recipe.size.width, sides, width);
  tip(fmt::format("Width in cells, 1 to {}", sides.most));
  ImGui::SameLine();
  numberField("##height", recipe.size.height, sides, width);
  tip(fmt::format("Height in cells, 1 to {}", sides.most));
  if (recipe.layout != Layout::Tiles) return;
  const Size tiles = Tiling{recipe.border}.sizeFor(recipe.size);
  row("");
  text(fmt::format("{} x {} cells, {} x {} tiles", recipe.size.width, recipe.size.height, tiles.width,
                   tiles.height),
       &kQuietColour);
}

/// Keeps a picked start and goal in their places, which tiles number differently.
void followLayout(Settings& draft, const Recipe& before) {
  const Recipe& now = draft.maze.recipe;
  if (now.layout == before.layout && now.border == before.border) return;
  if (draft.maze.imported && draft.maze.imported->layout == Layout::Tiles) return;
  for (std::optional<Cell>* end : {&draft.ends.start, &draft.ends.goal}) {
    if (*end && before.layout == Layout::Tiles) *end = Tiling{before.border}.cellOf(**end);
    if (*end && now.layout == Layout::Tiles) *end = Tiling{now.border}.tileOf(**end);
  }
}

void drawMask(const Panel& panel) {
  MazeSpec& spec = panel.draft.maze;
  row("Mask");
  if (spec.mask.empty()) {
    if (button("Load an image...", "Its light, or opaque, part gives the maze its outline", share(1))) {
      panel.browse("Choose a mask", {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga"},
                   [](Settings& settings, const std::filesystem::path& file) { settings.maze.mask = file; });
    }
    return;
  }
  text(spec.mask.filename().string());
  row("");
  checkbox("Invert", spec.invertMask, "Use the other part of the image");
  ImGui::SameLine();
  if (button("Remove", "Back to a rectangle", share(1))) spec.mask.clear();
}

}  // namespace

void drawSeedAndSize(const Panel& panel) {
  MazeSpec& spec = panel.draft.maze;
  if (!spec.imported) {
    drawSeed(panel);
    return drawSize(spec.recipe);
  }
  const Size size = spec.imported->grid.size();
  row("Maze");
  text(fmt::format("{}, {} x {}", spec.file.filename().string(), size.width, size.height));
  row("");
  if (button("Close, and generate one", "Back to the seeded maze", share(1))) spec.forgetImport();
}

void drawMazeSection(const Panel& panel) {
  Recipe& recipe = panel.draft.maze.recipe;
  choice("Layout", kLayouts, recipe.layout, "Thin walls, or whole tiles of wall and floor");
  if (recipe.layout == Layout::Tiles) {
    row("");
    checkbox("Border", recipe.border, "The outer ring of tiles");
  }
  followLayout(panel.draft, panel.session.settings().maze.recipe);
  const DisabledIf imported(panel.draft.maze.imported != nullptr);
  choice("Algorithm", kAlgorithms, recipe.algorithm, infoOf(recipe.algorithm).summary);
  if (recipe.algorithm == Algorithm::GrowingTree) {
    slider("Random", recipe.randomness, kShareRange, kShareRange, "%.2f",
           "0 goes on from the newest cell, 1 from a random one");
  }
  choice("Doors", kDoorRules, recipe.doors.rule, "Where the entrance and the exit are");
  if (recipe.doors.rule == Doors::Rule::Sides) {
    choice("Entrance", kSideNames, recipe.doors.entrance, "North is row 0");
    choice("Exit", kSideNames, recipe.doors.exit, "North is row 0");
  }
  slider("Braid", recipe.braid, kShareRange, kShareRange, "%.2f",
         "The share of dead ends that are opened into loops");
  slider("Rooms", recipe.rooms, {0, 50}, kRoomsRange, "How many open rooms to clear");
  if (recipe.rooms > 0)
    slider("Room size", recipe.roomSize, {2, 16}, kRoomSizeRange, "The most cells along a room's side");
  drawMask(panel);
}

}  // namespace maze
