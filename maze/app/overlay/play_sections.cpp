#include "maze/app/overlay/sections.hpp"
#include "maze/app/overlay/widgets.hpp"

namespace maze {
namespace {

std::string describePath(const Panel& panel) {
  const Solving& solving = panel.session.solving();
  const Maze& maze = *panel.session.stage().maze().maze;
  if (solving.path())
    return fmt::format("The shortest path takes {} steps.", withCommas(solving.path()->moves.size()));
  const bool lacksAnEnd = !maze.start || maze.goals.empty();
  return lacksAnEnd || solving.foundNoPath() ? fmt::format("Not solved: {}.", whyNoPath(maze)) : "";
}

}  // namespace

void drawSolveSection(const Panel& panel) {
  using Picking = Session::Picking;
  checkbox("Shortest path", panel.draft.solution, "Draw it on the floor (P)");
  ImGui::SameLine();
  checkbox("Heat map", panel.draft.heatMap,
           "Colour the floor by the steps from the start: violet is near, yellow far");

  Picking& picking = panel.session.picking;
  const float width = share(3);
  for (const auto& [end, label] :
       {std::pair(Picking::Start, "Pick start"), std::pair(Picking::Goal, "Pick goal")}) {
    if (button(label, "Then click a cell of the maze", width, picking == end))
      picking = picking == end ? Picking::Nothing : end;
    ImGui::SameLine();
  }
  {
    const DisabledIf unchanged(panel.draft.ends == Ends{});
    if (button("Doors", "Put the start and goal back at the doors", width)) panel.draft.ends = {};
  }
  if (picking != Picking::Nothing) text("Click a cell of the maze.", &kAccentColour);
  if (const std::string path = describePath(panel); !path.empty()) text(path);
  const Census& census = panel.session.stage().census();
  text(fmt::format("{} dead ends, {} junctions, {} walls", withCommas(census.deadEnds),
                   withCommas(census.junctions), withCommas(census.walls)),
       &kQuietColour);
}

void drawCarvingSection(const Panel& panel) {
  std::optional<CarvingShow>& show = panel.session.carving;
  if (!show) {
    if (button("Play", "Replay how this maze was carved (Space)", share(1)))
      panel.actions.push_back(Action::PlayCarving);
    return;
  }
  const std::size_t position = show->playback().position();
  const float width = share(4);
  if (button(show->playing ? "Pause###play" : "Play###play", "Space", width)) show->togglePlaying();
  ImGui::SameLine();
  if (button("Step", "One step on", width)) {
    show->playing = false;
    show->seek(position + 1);
  }
  ImGui::SameLine();
  if (button("Restart", "Back to the first step", width)) show->seek(0);
  ImGui::SameLine();
  if (button("Stop", "Back to the finished maze", width)) return show.reset();

  slider("Speed", show->stepsPerSecond, {1, 20000}, {0.1, 1e6}, "%.0f steps/s", "Steps a second");
  auto step = static_cast<int>(position);
  const Range<int> steps{0, static_cast<int>(show->playback().length())};
  slider("Step ", step, steps, steps, "Drag to any moment");
  if (step != static_cast<int>(position)) show->seek(static_cast<std::size_t>(step));
  const bool stacked = show->spec().recipe.algorithm == Algorithm::Backtracker;
  text(fmt::format("Pink: the controller. Dark: unvisited. {}Blue: finished.",
                   stacked ? "Orange: on the stack. " : ""),
       &kQuietColour);
}

}  // namespace maze
