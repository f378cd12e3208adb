#include "maze/app/overlay/messages.hpp"

#include "maze/app/overlay/widgets.hpp"

namespace maze {
namespace {

constexpr ImGuiWindowFlags kFloating = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                       ImGuiWindowFlags_AlwaysAutoResize |
                                       ImGuiWindowFlags_NoFocusOnAppearing;

void drawKeyRow(std::string_view keys, std::string_view meaning, float keysWidth) {
  const float start = ImGui::GetCursorPosX();
  ImGui::TextColored(kAccentColour, "%s", std::string(keys).c_str());
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + keysWidth);
  ImGui::TextUnformatted(meaning.data(), meaning.data() + meaning.size());
}

}  // namespace

void drawMessages(Session& session) {
  const std::optional<Activity> activity = session.activity();
  const std::vector<Notice>& notices = session.notices.list();
  if (!activity && notices.empty()) return;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(em(26), 0.6F * screen.x);
  ImGui::SetNextWindowPos({screen.x - em(0.5F), em(0.5F)}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y});
  ImGui::Begin("messages", nullptr, kFloating);
  if (activity) {
    text(activity->label);
    ImGui::ProgressBar(static_cast<float>(activity->done), {share(1) - em(5), 0});
    ImGui::SameLine();
    if (button("Cancel", "Stop, and keep what is shown", share(1))) session.cancelWork();
  }
  for (std::size_t index = 0; index < notices.size(); ++index) {
    constexpr std::array<const ImVec4*, 3> kByLevel{nullptr, &kWarningColour, &kErrorColour};
    if (index > 0 || activity) ImGui::Separator();
    ImGui::PushID(static_cast<int>(index));
    const bool dismissed = button("\u00D7", "Dismiss (Esc)");
    ImGui::PopID();
    ImGui::SameLine();
    text(notices[index].text, kByLevel[static_cast<std::size_t>(notices[index].level)]);
    if (dismissed) session.notices.dismiss(index);
  }
  ImGui::End();
}

bool drawKeySheet() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  bool open = true;
  ImGui::SetNextWindowPos({std::min(screen.x / 2 + em(10), screen.x - em(19)), screen.y / 2},
                          ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::Begin("Keys and mouse", &open,
               ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoMove);
  ImGui::BeginGroup();
  for (const auto& [keys, meaning] : kGestures) drawKeyRow(keys, meaning, em(6.8F));
  ImGui::EndGroup();
  ImGui::SameLine(0, em(2));
  ImGui::BeginGroup();
  for (const Binding& binding : kBindings) drawKeyRow(binding.keys, binding.meaning, em(3.6F));
  ImGui::EndGroup();
  ImGui::End();
  return open;
}

}  // namespace maze
