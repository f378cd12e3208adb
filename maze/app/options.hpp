#pragma once

#include <functional>
#include <span>

#include "maze/app/settings.hpp"

namespace maze {

/// One setting by its public name. This table feeds the flags, the help, scene files and "copy as command
/// line".
struct Option {
  enum class Kind : std::uint8_t { Text, Number, Flag, Path, Paths };
  enum class Group : std::uint8_t { Generation, Maze, Pieces, Look, Camera };
  using Values = std::vector<std::string>;

  Group group = Group::Maze;
  std::string name;
  Kind kind = Kind::Text;
  /// How the help shows its value.
  std::string form;
  std::string help;
  /// Takes one value, unless the kind is `Paths`. Throws `UsageError`.
  std::function<void(Settings&, const Values&)> read;
  /// Nothing where it is unset.
  std::function<Values(const Settings&)> show;

  /// As `read`, with the option and its value in the error.
  void apply(Settings& settings, const Values& values) const;
  [[nodiscard]] bool holdsPath(std::string_view value) const {
    return kind == Kind::Paths || (kind == Kind::Path && !value.empty() && value != "none");
  }
};

/// In the order in which they must be applied.
std::span<const Option> allOptions();

/// A shell command that opens the viewer with these settings.
std::string commandLineFor(const Settings& settings);

}  // namespace maze
