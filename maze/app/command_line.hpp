#pragma once

#include <span>

#include "maze/app/exporter.hpp"

namespace maze {

enum class Command : std::uint8_t { View, Render, Export, Info, Bench };

struct Invocation {
  Command command = Command::View;
  /// FILE, if there is one, with the options over it.
  Settings settings;
  /// For `render`, only the file counts.
  ExportRequest output;
  std::filesystem::path cameraPath;
  bool json = false;
};

/// Nothing if help or the version was asked for and has been printed. Throws `UsageError`, or
/// `engine::FileError` for FILE.
std::optional<Invocation> parseCommandLine(std::span<const char* const> arguments);

}  // namespace maze
