#include "maze/app/overlay/sections.hpp"
#include "maze/app/overlay/widgets.hpp"

namespace maze {
namespace {

constexpr auto kDebugColours = std::to_array<Named<DebugColour>>({
    {DebugColour::Off, "material"},
    {DebugColour::Lod, "LOD",
     "Red is full detail. The far field's walk is blue, and its filtered level magenta."},
    {DebugColour::Cluster, "cluster", "A hue for each 8 x 8 node of the cluster tree"},
});

void drawPassTimes(const std::vector<engine::PassTime>& passes) {
  if (passes.empty() || !ImGui::BeginTable("passes", 3, ImGuiTableFlags_SizingStretchProp)) return;
  const auto cell = [](const std::string& words) {
    ImGui::TableNextColumn();
    ImGui::TextUnformatted(words.c_str());
  };
  for (const char* heading : {"Pass", "CPU ms", "GPU ms"}) cell(heading);
  for (const engine::PassTime& pass : passes) {
    cell(std::string(pass.name));
    for (const engine::Milliseconds time : {pass.cpu, pass.gpu}) cell(fmt::format("{:.2f}", time.count()));
  }
  ImGui::EndTable();
}

}  // namespace

void drawStatistics(Session& session, const FrameRecord& frames) {
  const FrameStats& stats = frames.last;
  const GpuScene scene = session.scene();
  const Census census = session.carving ? takeCensus(*scene.maze.maze) : session.stage().census();
  text(fmt::format("{:.1f} ms a frame, {} draw calls", frames.times.back(), stats.counts.drawCalls),
       &kQuietColour);
  tip("The time to draw the maze. While nothing changes, no frames are drawn.");
  text(fmt::format("{} of {} instances", withCommas(stats.instances),
                   withCommas(scene.builder().total(census))),
       &kQuietColour);
  tip("The rest are out of sight, or drawn by the far field.");
  text(fmt::format("{} triangles", withCommas(stats.counts.triangles)), &kQuietColour);
}

void drawInspector(const Panel& panel, const FrameRecord& frames) {
  Session& session = panel.session;
  Inspection& inspection = session.inspection;
  text(session.device().name, &kQuietColour);
  const float slowest = std::ranges::max(frames.times);
  ImGui::PlotLines("##times", frames.times.data(), static_cast<int>(frames.times.size()), 0,
                   fmt::format("up to {:.1f} ms", slowest).c_str(), 0, 1.4F * slowest, {share(1), em(3.5F)});
  tip("A frame's number, and the milliseconds that it took to draw");
  drawStatistics(session, frames);
  checkbox("Time each pass", inspection.timePasses,
           "Waits for each pass to be drawn, which slows the frame a little");
  drawPassTimes(frames.last.passes);

  Techniques& techniques = inspection.techniques;
  choice("Colour by", kDebugColours, techniques.colour, "False colours that show how a frame is drawn");
  bool frozen = inspection.frozenCamera.has_value();
  if (checkbox("Freeze culling", frozen,
               "Keeps the instances of this view, so that you can fly out and see what was drawn. The far "
               "field is left out meanwhile.")) {
    inspection.frozenCamera = frozen ? std::optional(session.navigator().camera()) : std::nullopt;
  }
  {
    const DisabledIf overruled(panel.draft.bruteForce);
    checkbox("Frustum culling", techniques.frustumCulling, "Skips the clusters outside the view");
    checkbox("Occlusion culling", techniques.occlusionCulling,
             "Below the wall tops, skips all that the nearest walls hide");
    checkbox("Levels of detail", techniques.levelOfDetail,
             "Simpler meshes where the difference is about a pixel");
    checkbox("Merged runs", techniques.mergeRuns, "In plain quality, one box for a row of distant walls");
    const DisabledIf huge(!session.canInstanceAll() && techniques.farField);
    checkbox("Far field", techniques.farField,
             "Traces the wall bits where cells are small on screen. A huge maze cannot do without.");
  }
  const DisabledIf huge(!session.canInstanceAll() && !panel.draft.bruteForce);
  checkbox("Brute force", panel.draft.bruteForce,
           "Every instance at full detail: the picture to match. Not for huge mazes.");
}

}  // namespace maze
