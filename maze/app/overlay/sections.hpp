#pragma once

#include "maze/app/overlay/file_browser.hpp"
#include "maze/app/viewer/session.hpp"

namespace maze {

struct FrameRecord {
  FrameStats last;
  /// Milliseconds, oldest first.
  std::vector<float> times;
};

/// What the sections of the panel work with.
struct Panel {
  Session& session;
  /// A copy of the settings, which is applied if a section changes it.
  Settings& draft;
  FileBrowser& browser;
  /// Carried out after the draft has been applied.
  std::vector<Action>& actions;

  /// Browses for a file, and then lets `use` put it into the settings.
  void browse(std::string title, std::vector<std::string> extensions,
              std::function<void(Settings&, const std::filesystem::path&)> use) const {
    browser.open({std::move(title), std::move(extensions),
                  [&target = session, use = std::move(use)](const std::filesystem::path& file) {
                    Settings next = target.settings();
                    use(next, file);
                    target.apply(next);
                  }});
  }
};

// The three main jobs.
void drawSeedAndSize(const Panel& panel);
void drawWallPicker(const Panel& panel);

// The folded sections.
void drawMazeSection(const Panel& panel);
void drawPiecesSection(const Panel& panel);
void drawSolveSection(const Panel& panel);
void drawCarvingSection(const Panel& panel);
void drawLookSection(const Panel& panel);
void drawFilesSection(const Panel& panel, ExportRequest& choices);
/// The last frame's time and counts, which the inspector includes.
void drawStatistics(Session& session, const FrameRecord& frames);
void drawInspector(const Panel& panel, const FrameRecord& frames);

void browseToOpen(Session& session, FileBrowser& browser);
void browseToSave(Session& session, FileBrowser& browser, const ExportRequest& choices);

}  // namespace maze
