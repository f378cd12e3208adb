#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace maze {

/// A modal dialog that picks a file to open or to save. It asks before an existing file is chosen for saving.
class FileBrowser {
 public:
  struct Request {
    std::string title;
    /// Lower case, with their dots. Only such files are listed; all are if it is empty.
    std::vector<std::string> extensions;
    std::function<void(const std::filesystem::path&)> chosen;
    /// If given, the dialog saves, and suggests this name or path.
    std::filesystem::path saveAs{};
  };

  void open(Request request);
  void close() { request_.reset(); }
  [[nodiscard]] bool isOpen() const { return request_.has_value(); }
  void draw();

 private:
  struct Entry {
    bool isFile = false;
    std::string name;
  };

  void enter(const std::filesystem::path& folder);
  /// Returns true if an entry was double-clicked.
  bool drawEntries();
  void drawFooter(bool accepted);
  void accept();

  std::optional<Request> request_;
  std::filesystem::path folder_;
  std::filesystem::path lastOpened_;
  std::filesystem::path lastSaved_;
  int openings_ = 0;
  std::vector<Entry> entries_;
  std::string typed_;
  std::string problem_;
  /// Exists, and waits for the user's yes.
  std::filesystem::path toReplace_;
  bool wantsFocus_ = false;
};

}  // namespace maze
