#pragma once

#include <memory>

#include "engine/core/camera.hpp"
#include "maze/core/recipe.hpp"
#include "maze/scene/kit_spec.hpp"
#include "maze/scene/viewpoints.hpp"
#include "maze/view/look.hpp"

namespace maze {

/// Where the walls come from.
struct MazeSpec {
  Recipe recipe;
  std::filesystem::path mask;
  bool invertMask = false;
  /// If set, this is shown instead, and of the recipe only the seed, layout and border apply.
  std::shared_ptr<const Maze> imported;
  /// The maze or scene file that `imported` was read from.
  std::filesystem::path file;
  bool fromScene = false;
  bool operator==(const MazeSpec&) const = default;

  void forgetImport() { *this = {recipe, mask, invertMask, nullptr, {}}; }
};

/// Replace the maze's own start and goal.
struct Ends {
  std::optional<Cell> start;
  std::optional<Cell> goal;
  bool operator==(const Ends&) const = default;
};

struct CameraSpec {
  View view = View::Overview;
  /// Wins over `view`.
  std::optional<engine::Pose> pose;
  /// With `pose`: an orthographic top view that shows this many metres from top to bottom.
  std::optional<double> topSpan;
  double fov = 60;
  glm::ivec2 resolution{1280, 720};
  bool operator==(const CameraSpec&) const = default;
};

/// Everything that makes the picture. The command line, scene files and the overlay all produce one.
struct Settings {
  MazeSpec maze;
  Ends ends;
  KitSpec kit;
  /// Unset leaves it to the command and the device.
  std::optional<Quality> quality;
  Sun sun;
  bool night = false;
  bool solution = false;
  bool heatMap = false;
  bool bruteForce = false;
  CameraSpec camera;
  bool operator==(const Settings&) const = default;

  [[nodiscard]] Look look(Quality unset) const { return {quality.value_or(unset), sun, night}; }
  /// `kit`, as this quality draws it.
  [[nodiscard]] KitSpec kitToDraw() const {
    KitSpec drawn = kit;
    drawn.flatFloor = quality == Quality::Plain;
    return drawn;
  }
};

template <class Number>
struct Range {
  Number least;
  Number most;
};

// What the options and the overlay both accept.
inline constexpr Range<int> kSideRange{1, kMaxSide};
inline constexpr Range<int> kRoomsRange{0, 100'000};
inline constexpr Range<int> kRoomSizeRange{2, 64};
inline constexpr Range<double> kShareRange{0, 1};
inline constexpr Range<double> kCellSizeRange{0.01, 1000};
inline constexpr Range<double> kWallHeightRange{0.001, 1000};
inline constexpr Range<double> kThicknessRange{0.0001, 1000};
inline constexpr Range<double> kWeightRange{0.001, 1000};
inline constexpr Range<double> kFovRange{5, 150};
inline constexpr Range<double> kSunElevationRange{kLowestSun, 90};

}  // namespace maze
