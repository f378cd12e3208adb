#include "maze/app/viewer/viewer.hpp"

#include "engine/platform/gui_layer.hpp"
#include "maze/app/overlay/overlay.hpp"
#include "maze/app/overlay/widgets.hpp"
#include "maze/scene/assets.hpp"

namespace maze {
namespace {

using Seconds = std::chrono::duration<double>;

std::string titleFor(const MazeSpec& spec) {
  if (spec.imported) return spec.file.filename().string() + " - mazeview";
  return fmt::format("{}x{}, seed {} - mazeview", spec.recipe.size.width, spec.recipe.size.height,
                     spec.recipe.seed);
}

void performKeys(const engine::Input& input, Overlay& overlay) {
  for (const engine::KeyPress& press : input.presses) {
    const auto* binding = std::ranges::find(kBindings, press, &Binding::press);
    if (binding != kBindings.end()) overlay.perform(binding->action);
  }
}

}  // namespace

void runViewer(const Settings& settings) {
  // ImGui takes a few frames to lay itself out after a change.
  constexpr int kFramesToSettle = 3;
  // After a stall, the camera goes on from where it was rather than leaping.
  constexpr Seconds kLongestStep{0.25};
  constexpr Seconds kBusyWait{0.005};

  engine::Window window("mazeview", settings.camera.resolution);
  Session session(settings);
  engine::GuiLayer gui(window, embeddedFile("font"), setOverlayStyle);
  Overlay overlay(session);
  glm::ivec2 viewport = glm::max(window.size(), 1);
  engine::Stopwatch sinceUpdate;
  engine::Stopwatch sinceFrame;

  for (int framesDue = kFramesToSettle; !window.closing() && !overlay.quitting();) {
    const bool drawing = framesDue > 0 && window.size().y > 0;
    const Seconds patience = drawing          ? Seconds(0)
                             : session.busy() ? kBusyWait
                                              : engine::FileWatcher::kInterval;
    const engine::Input input = window.poll(patience, gui.claims());
    const Seconds step = std::min<Seconds>(sinceUpdate.lap(), drawing ? kLongestStep : kBusyWait);
    const glm::ivec2 size = window.size();
    if (size.x > 0 && size.y > 0) viewport = size;

    performKeys(input, overlay);
    if (session.update(input, step.count(), viewport) || input.active) framesDue = kFramesToSettle;
    // A progress bar needs few frames, and the work needs the CPU.
    if (session.activity() && sinceFrame.elapsed() > Seconds(0.1)) framesDue = std::max(framesDue, 1);
    if (framesDue == 0 || size != viewport) continue;
    --framesDue;

    sinceFrame.lap();
    FrameStats stats = session.draw(nullptr);
    engine::finishDrawing();
    gui.beginFrame();
    overlay.draw(std::move(stats), sinceFrame.elapsed());
    engine::GuiLayer::endFrame();
    window.present();
    window.setTitle(titleFor(session.settings().maze));
  }
}

}  // namespace maze
