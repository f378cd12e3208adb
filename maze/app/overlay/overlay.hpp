#pragma once

#include "maze/app/overlay/sections.hpp"

namespace maze {

/// The panel, the messages, the minimap and the key sheet.
class Overlay {
 public:
  explicit Overlay(Session& session) : session_(session) {}

  /// Passes on to the session what is not its own.
  void perform(Action action);
  /// Within an ImGui frame.
  void draw(FrameStats stats, engine::Milliseconds frameTime);
  [[nodiscard]] bool quitting() const { return quitting_; }

 private:
  void drawPanel(const Panel& panel);

  Session& session_;
  FileBrowser browser_;
  FrameRecord frames_;
  ExportRequest exportChoices_;
  bool hidden_ = false;
  bool keySheet_ = false;
  /// Unset shows it only while the camera is among the walls.
  std::optional<bool> minimap_;
  bool minimapShown_ = false;
  bool quitting_ = false;
};

}  // namespace maze
