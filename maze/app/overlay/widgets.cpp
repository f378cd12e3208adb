#include "maze/app/overlay/widgets.hpp"

#include "engine/io/text.hpp"

namespace maze {

void setOverlayStyle() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowRounding = style.PopupRounding = 7;
  style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
  style.WindowBorderSize = 0;
  style.WindowPadding = {11, 10};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {5, 5};
  style.ScrollbarSize = 10;
  const auto paint = [&style](ImVec4 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour;
  };
  paint({0.92F, 0.93F, 0.95F, 1}, {ImGuiCol_Text});
  paint({0.075F, 0.085F, 0.105F, 0.94F}, {ImGuiCol_WindowBg});
  paint({0.1F, 0.11F, 0.135F, 1}, {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
  paint({0.155F, 0.17F, 0.205F, 1}, {ImGuiCol_FrameBg, ImGuiCol_Header});
  paint({0.22F, 0.245F, 0.295F, 1}, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered,
                                     ImGuiCol_Separator, ImGuiCol_Border});
  paint({0.31F, 0.345F, 0.41F, 1},
        {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive});
  paint(kAccentColour, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines});
  paint({0.66F, 0.46F, 0.15F, 1}, {ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram, ImGuiCol_TextSelectedBg});
  paint({0, 0, 0, 0}, {ImGuiCol_ScrollbarBg});
  paint({0, 0, 0, 0.45F}, {ImGuiCol_ModalWindowDimBg});
}

void text(std::string_view words, const ImVec4* colour) {
  if (colour != nullptr) ImGui::PushStyleColor(ImGuiCol_Text, *colour);
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopTextWrapPos();
  if (colour != nullptr) ImGui::PopStyleColor();
}

void tip(std::string_view words) {
  if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive())
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(20));
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

void row(const char* label) {
  ImGui::AlignTextToFramePadding();
  text(label, &kQuietColour);
  ImGui::SameLine(em(5.6F));
  ImGui::SetNextItemWidth(share(1));
}

float share(int count) {
  return (ImGui::GetContentRegionAvail().x -
          static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x) /
         static_cast<float>(count);
}

bool button(const char* label, std::string_view help, float width, bool lit) {
  const ImVec4 colour = ImGui::GetStyleColorVec4(lit ? ImGuiCol_SliderGrab : ImGuiCol_Button);
  ImGui::PushStyleColor(ImGuiCol_Button, colour);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                        lit ? colour : ImGui::GetStyleColorVec4(ImGuiCol_ButtonHovered));
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(2);
  tip(help);
  return pressed;
}

bool checkbox(const char* label, bool& value, std::string_view help) {
  const bool changed = ImGui::Checkbox(label, &value);
  tip(help);
  return changed;
}

namespace {

template <class Number>
void anySlider(const char* label, Number& value, Range<Number> usual, Range<Number> allowed,
               const char* format, std::string_view help) {
  row(label);
  ImGui::PushID(label);
  Number edited = value;
  const ImGuiSliderFlags flags =
      usual.least > 0 && usual.most > 100 * usual.least ? ImGuiSliderFlags_Logarithmic : 0;
  const ImGuiDataType type = std::is_integral_v<Number> ? ImGuiDataType_S32 : ImGuiDataType_Double;
  if (ImGui::SliderScalar("##slider", type, &edited, &usual.least, &usual.most, format, flags) &&
      std::isfinite(edited)) {
    value = std::clamp(edited, allowed.least, allowed.most);
  }
  tip(fmt::format("{}. Ctrl+click to type a value.", help));
  ImGui::PopID();
}

}  // namespace

void slider(const char* label, double& value, Range<double> usual, Range<double> allowed, const char* format,
            std::string_view help) {
  anySlider(label, value, usual, allowed, format, help);
}

void slider(const char* label, int& value, Range<int> usual, Range<int> allowed, std::string_view help) {
  anySlider(label, value, usual, allowed, "%d", help);
}

bool textField(const char* id, const char* hint, std::string& value, ImGuiInputTextFlags flags) {
  std::array<char, 4096> buffer{};
  value.copy(buffer.data(), buffer.size() - 1);
  const bool result = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(), flags);
  value = buffer.data();
  return result;
}

void numberField(const char* id, int& value, Range<int> allowed, float width) {
  // ImGui reports the end of an edit a frame after it last gives the text, so that is kept here.
  static std::string lastTyped;
  std::string digits = std::to_string(value);
  ImGui::SetNextItemWidth(width);
  textField(id, "", digits, ImGuiInputTextFlags_CharsDecimal | ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemEdited()) lastTyped = digits;
  if (!ImGui::IsItemDeactivatedAfterEdit()) return;
  if (const auto typed = engine::parseNumber<double>(lastTyped))
    value = static_cast<int>(std::clamp<double>(*typed, allowed.least, allowed.most));
}

std::string withCommas(std::size_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, 1, ',');
  return digits;
}

}  // namespace maze
