#include "maze/app/overlay/overlay.hpp"

#include "maze/app/overlay/messages.hpp"
#include "maze/app/overlay/minimap.hpp"
#include "maze/app/overlay/widgets.hpp"

namespace maze {
namespace {

// In em.
constexpr float kPanelWidth = 20.5F;
constexpr float kPanelMargin = 0.5F;

void actionButton(const Panel& panel, const char* label, Action action, float width, bool lit = false) {
  const Binding& binding = *std::ranges::find(kBindings, action, &Binding::action);
  if (button(label, fmt::format("{} ({})", binding.meaning, binding.keys), width, lit))
    panel.actions.push_back(action);
}

void drawToolbar(const Panel& panel) {
  const Mode mode = panel.session.navigator().mode();
  const float width = share(5);
  for (const auto& [label, action, lit] : {std::tuple("Fly", Action::Fly, mode == Mode::Fly),
                                           {"Walk", Action::Walk, mode == Mode::Walk},
                                           {"Top", Action::Top, mode == Mode::Top},
                                           {"Tour", Action::Tour, mode == Mode::Tour}}) {
    actionButton(panel, label, action, width, lit);
    ImGui::SameLine();
  }
  actionButton(panel, "Frame", Action::Frame, width);
}

void drawFooter(const Panel& panel, bool minimapShown) {
  const History& history = panel.session.history();
  const float width = share(4);
  for (const auto& [label, action, possible] :
       {std::tuple("Undo", Action::Undo, history.canUndo()), {"Redo", Action::Redo, history.canRedo()}}) {
    const DisabledIf impossible(!possible);
    actionButton(panel, label, action, width);
    ImGui::SameLine();
  }
  actionButton(panel, "Map", Action::Minimap, width, minimapShown);
  ImGui::SameLine();
  actionButton(panel, "Keys (H)", Action::KeySheet, width);
}

}  // namespace

void Overlay::perform(Action action) {
  if (browser_.isOpen() && action != Action::Dismiss && action != Action::Quit) return;
  switch (action) {
    case Action::Quit: quitting_ = true; break;
    case Action::KeySheet: keySheet_ = !keySheet_; break;
    case Action::HideOverlay: hidden_ = !hidden_; break;
    case Action::Minimap: minimap_ = !minimapShown_; break;
    case Action::Open: browseToOpen(session_, browser_); break;
    case Action::SaveScene: browseToSave(session_, browser_, {{}, Format::Scene}); break;
    case Action::Dismiss:
      keySheet_ = false;
      browser_.close();
      [[fallthrough]];
    default: session_.perform(action);
  }
}

void Overlay::drawPanel(const Panel& panel) {
  const float margin = em(kPanelMargin);
  ImGui::SetNextWindowPos({margin, margin});
  ImGui::SetNextWindowSizeConstraints({em(kPanelWidth), 0},
                                      {em(kPanelWidth), ImGui::GetIO().DisplaySize.y - 2 * margin});
  ImGui::Begin("panel", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  drawSeedAndSize(panel);
  drawWallPicker(panel);
  ImGui::Spacing();
  drawToolbar(panel);
  ImGui::Spacing();
  const auto section = [&](const char* title, const auto& drawSection) {
    if (!ImGui::CollapsingHeader(title)) return false;
    ImGui::PushID(title);
    drawSection(panel);
    ImGui::PopID();
    ImGui::Spacing();
    return true;
  };
  section("Algorithm and shape", drawMazeSection);
  section("Pieces and sizes", drawPiecesSection);
  section("Solve", drawSolveSection);
  section("Watch it carve", drawCarvingSection);
  section("Light and quality", drawLookSection);
  section("Open, save and export", [this](const Panel& inner) { drawFilesSection(inner, exportChoices_); });
  const bool inspecting =
      section("How it is drawn", [this](const Panel& inner) { drawInspector(inner, frames_); });
  ImGui::Spacing();
  drawFooter(panel, minimapShown_);
  if (!inspecting) drawStatistics(session_, frames_);
  ImGui::End();
}

void Overlay::draw(FrameStats stats, engine::Milliseconds frameTime) {
  constexpr std::size_t kFramesKept = 120;
  frames_.last = std::move(stats);
  if (frames_.times.size() == kFramesKept) frames_.times.erase(frames_.times.begin());
  frames_.times.push_back(static_cast<float>(frameTime.count()));

  session_.coveredOnLeft =
      hidden_ ? 0 : std::min(0.4F, em(kPanelWidth + kPanelMargin) / ImGui::GetIO().DisplaySize.x);
  if (session_.ready() && !hidden_) {
    const Navigator& navigator = session_.navigator();
    const bool amongWalls = navigator.camera().pose.position.y < session_.scene().kit.kit->profile.top;
    minimapShown_ =
        minimap_.value_or(amongWalls || navigator.mode() == Mode::Walk || navigator.mode() == Mode::Tour);
    if (minimapShown_) drawMinimap(session_);

    Settings draft = session_.settings();
    std::vector<Action> actions;
    drawPanel({session_, draft, browser_, actions});
    session_.apply(draft);
    for (const Action action : actions) perform(action);
  }
  if (!hidden_ || !session_.ready()) drawMessages(session_);
  if (keySheet_) keySheet_ = drawKeySheet();
  browser_.draw();
  // Settings that fail are put back, and leave no step to undo.
  if (!ImGui::IsAnyItemActive() && !session_.stage().busy()) session_.endEdit();
}

}  // namespace maze
