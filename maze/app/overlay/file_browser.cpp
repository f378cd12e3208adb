#include "maze/app/overlay/file_browser.hpp"

#include "engine/io/text.hpp"
#include "engine/platform/process.hpp"
#include "maze/app/overlay/widgets.hpp"

namespace maze {

void FileBrowser::open(Request request) {
  request_ = std::move(request);
  typed_ = request_->saveAs.filename();
  toReplace_.clear();
  ++openings_;
  // Saving has a folder of its own, so that exports do not land among the pieces of a kit.
  const std::filesystem::path& last = request_->saveAs.empty() ? lastOpened_ : lastSaved_;
  const std::filesystem::path& near = request_->saveAs.has_parent_path() ? request_->saveAs : last;
  std::error_code ignored;
  enter(near.empty() ? std::filesystem::current_path(ignored) : near.parent_path());
}

void FileBrowser::enter(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::directory_iterator next(folder, error);
  wantsFocus_ = true;
  problem_ = error ? fmt::format("{}: {}", folder.string(), error.message()) : "";
  if (error) return;
  folder_ = std::filesystem::weakly_canonical(folder / ".", error);
  entries_.clear();
  for (; next != end(next); next.increment(error)) {
    const std::vector<std::string>& wanted = request_->extensions;
    const Entry entry{!next->is_directory(error), next->path().filename().string()};
    const bool listed = !entry.isFile || wanted.empty() ||
                        std::ranges::count(wanted, engine::lowerCase(next->path().extension().string())) > 0;
    if (listed && !entry.name.starts_with('.')) entries_.push_back(entry);
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) {
    return std::pair(entry.isFile, engine::lowerCase(entry.name));
  });
}

bool FileBrowser::drawEntries() {
  std::optional<Entry> clicked;
  ImGui::BeginChild("entries", {0, -2 * ImGui::GetFrameHeightWithSpacing()}, true);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const Entry& entry = entries_[static_cast<std::size_t>(index)];
      ImGui::PushID(index);
      if (ImGui::Selectable("##entry", entry.name == typed_, ImGuiSelectableFlags_AllowDoubleClick))
        clicked = entry;
      ImGui::PopID();
      ImGui::SameLine();
      ImGui::PushStyleColor(ImGuiCol_Text,
                            entry.isFile ? ImGui::GetStyleColorVec4(ImGuiCol_Text) : kAccentColour);
      ImGui::TextUnformatted((entry.isFile ? entry.name : entry.name + "/").c_str());
      ImGui::PopStyleColor();
    }
  }
  if (entries_.empty()) text("Nothing of this kind is in this folder.", &kQuietColour);
  ImGui::EndChild();
  if (!clicked) return false;
  const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  // The first click of two may have entered a folder, and put another entry under the pointer.
  if (twice) return clicked->isFile && typed_ == clicked->name;
  if (clicked->isFile) {
    typed_ = clicked->name;
  } else {
    enter(folder_ / clicked->name);
  }
  return false;
}

void FileBrowser::accept() {
  const std::string_view name = engine::trimmed(typed_);
  std::filesystem::path file =
      name.starts_with("~/") ? engine::homeFolder() / name.substr(2) : folder_ / name;
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) {
    typed_ = request_->saveAs.filename();
    return enter(file);
  }
  const bool saving = !request_->saveAs.empty();
  if (saving && !file.has_extension()) file += request_->extensions.front();
  const bool exists = std::filesystem::exists(file, ignored);
  if (!saving && !exists) {
    problem_ = "There is no such file.";
    wantsFocus_ = true;
  } else if (saving && exists && toReplace_ != file) {
    toReplace_ = file;
  } else {
    (saving ? lastSaved_ : lastOpened_) = file;
    std::exchange(request_, std::nullopt)->chosen(file);
  }
}

void FileBrowser::drawFooter(bool accepted) {
  const bool asking = !toReplace_.empty();
  if (asking) {
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{} exists. Replace it?", toReplace_.filename().string()), &kWarningColour);
  } else {
    if (std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(share(1));
    ImGui::PushID(openings_);  // or the caret would stay where the last dialog left it
    accepted = textField("##name", "File name, or a whole path", typed_,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) ||
               accepted;
    ImGui::PopID();
  }
  const char* verb = request_->saveAs.empty() ? "Open" : "Save";
  if (button(asking ? "Replace" : verb, "", em(6), true) || (accepted && !asking)) accept();
  ImGui::SameLine();
  if (button(asking ? "Keep it" : "Cancel", "", em(6))) asking ? toReplace_.clear() : close();
  ImGui::SameLine();
  text(problem_, &kErrorColour);
}

void FileBrowser::draw() {
  constexpr const char* kId = "###browser";
  if (request_ && !ImGui::IsPopupOpen(kId)) ImGui::OpenPopup(kId);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(em(40), 0.94F * screen.x), std::min(em(30), 0.94F * screen.y)});
  if (!ImGui::BeginPopupModal(((request_ ? request_->title : "") + kId).c_str(), nullptr,
                              ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
    return;
  if (request_) {
    bool accepted = false;
    {
      const DisabledIf asking(!toReplace_.empty());
      if (button("Up", "The folder above")) enter(folder_ / "..");
      ImGui::SameLine();
      if (button("Home", "Your home folder")) enter(engine::homeFolder());
      ImGui::SameLine();
      text(folder_.string(), &kQuietColour);
      accepted = drawEntries();
    }
    drawFooter(accepted);
  }
  if (!request_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace maze
