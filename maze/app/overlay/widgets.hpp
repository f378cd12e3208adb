#pragma once

#include <fmt/format.h>
#include <imgui.h>

#include "maze/app/names.hpp"

namespace maze {

void setOverlayStyle();

inline const ImVec4 kAccentColour{0.98F, 0.7F, 0.25F, 1};
inline const ImVec4 kWarningColour{1.0F, 0.78F, 0.35F, 1};
inline const ImVec4 kErrorColour{1.0F, 0.48F, 0.42F, 1};
inline const ImVec4 kQuietColour{0.64F, 0.67F, 0.72F, 1};

/// The height of a line of text, by which all lengths go, so that they follow the display's scale.
inline float em(float lines) { return lines * ImGui::GetFontSize(); }

/// Wrapped. Like all text here, it never passes through a format string or an ImGui label.
void text(std::string_view words, const ImVec4* colour = nullptr);
/// For the last item.
void tip(std::string_view words);
/// Starts a row with its label, and makes the next item fill the rest.
void row(const char* label);
/// The width of each of `count` items that share the rest of the row.
float share(int count);

bool button(const char* label, std::string_view help, float width = 0, bool lit = false);
bool checkbox(const char* label, bool& value, std::string_view help);
/// Drags within `usual`; Ctrl+click types any value within `allowed`.
void slider(const char* label, double& value, Range<double> usual, Range<double> allowed, const char* format,
            std::string_view help);
void slider(const char* label, int& value, Range<int> usual, Range<int> allowed, std::string_view help);
bool textField(const char* id, const char* hint, std::string& value, ImGuiInputTextFlags flags);
/// Changes `value` only when the typing is over, so that "1024" does not build 1, 10 and 102 on the way.
void numberField(const char* id, int& value, Range<int> allowed, float width);

/// "1,234,567".
std::string withCommas(std::size_t number);

/// Chooses among a table of names.
template <class Table, class Enum>
void choice(const char* label, const Table& table, Enum& value, std::string_view help) {
  row(label);
  ImGui::PushID(label);
  if (ImGui::BeginCombo("##choice", nameOf(table, value).c_str(), ImGuiComboFlags_HeightLarge)) {
    for (const auto& entry : table) {
      if (ImGui::Selectable(std::string(entry.name).c_str(), entry.value == value)) value = entry.value;
      tip(entry.summary);
    }
    ImGui::EndCombo();
  } else {
    tip(help);
  }
  ImGui::PopID();
}

/// Greys out the items in its scope.
class DisabledIf {
 public:
  explicit DisabledIf(bool disabled) { ImGui::BeginDisabled(disabled); }
  DisabledIf(const DisabledIf&) = delete;
  DisabledIf& operator=(const DisabledIf&) = delete;
  ~DisabledIf() { ImGui::EndDisabled(); }
};

}  // namespace maze
