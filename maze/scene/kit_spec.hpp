#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "maze/scene/metrics.hpp"

namespace maze {

enum class Theme : std::uint8_t { Stone, Hedge, Brick, Iron };

enum class FitMode : std::uint8_t {
  /// Evenly, to the cell's length.
  Scale,
  /// To length, height and thickness.
  Stretch,
  /// As modelled, pivot included.
  None,
};

enum class UpAxis : std::uint8_t { Auto, X, Y, Z };

struct FitOptions {
  FitMode mode = FitMode::Scale;
  UpAxis up = UpAxis::Auto;
  /// About the up axis, after the length axis has been found.
  int quarterTurns = 0;
  bool operator==(const FitOptions&) const = default;
};

inline constexpr std::size_t kMaxWallVariants = 8;

/// Which pieces build the maze. Where no file is named, the theme's piece is used.
struct KitSpec {
  Theme theme = Theme::Stone;
  std::vector<std::filesystem::path> walls{};
  /// How often each wall is chosen; 1 for those beyond the end.
  std::vector<double> weights{};
  std::filesystem::path floor{};
  std::filesystem::path post{};
  bool posts = true;
  /// Replaces the theme's floor by flat quads.
  bool flatFloor = false;
  FitOptions fit{};
  Metrics metrics{};
  bool operator==(const KitSpec&) const = default;

  [[nodiscard]] double weightOf(std::size_t wall) const { return wall < weights.size() ? weights[wall] : 1; }
};

}  // namespace maze
