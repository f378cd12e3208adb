#include "maze/app/options.hpp"
#include "maze/app/overlay/sections.hpp"
#include "maze/app/overlay/widgets.hpp"

namespace maze {

void browseToOpen(Session& session, FileBrowser& browser) {
  browser.open({"Open a maze or a scene", {}, [&session](const std::filesystem::path& file) {
                  session.open({file});
                }});
}

void browseToSave(Session& session, FileBrowser& browser, const ExportRequest& choices) {
  const std::string extension(entryOf(kFormats, choices.format).extension);
  const auto save = [&session, choices](const std::filesystem::path& file) {
    // As on the command line, a name that tells the format decides it.
    const std::optional<Format> named =
        choices.format == Format::Scene ? std::nullopt : formatOfExtension(file);
    session.save({file, named.value_or(choices.format), choices.glbStyle});
  };
  const MazeSpec& spec = session.settings().maze;
  const std::string stem = spec.imported ? "maze" : fmt::format("maze-{}", spec.recipe.seed);
  FileBrowser::Request request{"Export", {extension}, save, stem + extension};
  if (choices.format == Format::Scene) {
    request.title = "Save the scene";
    if (!session.sceneFile().empty()) request.saveAs = session.sceneFile();
  }
  browser.open(std::move(request));
}

void drawFilesSection(const Panel& panel, ExportRequest& choices) {
  const float width = share(2);
  if (button("Open...", "A maze in text or as an image, or a saved scene (Ctrl+O)", width))
    panel.actions.push_back(Action::Open);
  ImGui::SameLine();
  if (button("Save scene...", "Maze, pieces, look and camera, in one file (Ctrl+S)", width))
    panel.actions.push_back(Action::SaveScene);
  if (button("Copy as command line", "A command that opens this very view", share(1))) {
    ImGui::SetClipboardText(commandLineFor(panel.session.currentView()).c_str());
    panel.session.notices.post(Notice::Level::News, "The command line is on the clipboard.");
  }
  ImGui::Separator();
  choice("Format", kFormats, choices.format, entryOf(kFormats, choices.format).summary);
  if (choices.format == Format::Glb)
    choice("Style", kGlbStyles, choices.glbStyle, entryOf(kGlbStyles, choices.glbStyle).summary);
  if (choices.format == Format::Svg || choices.format == Format::Png) {
    row("");
    checkbox("With the solution", panel.draft.solution, "As it is shown in the window");
  }
  if (button("Export...", entryOf(kFormats, choices.format).summary, share(1)))
    browseToSave(panel.session, panel.browser, choices);
}

}  // namespace maze
