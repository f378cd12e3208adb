#pragma once

#include <map>

#include "maze/scene/assets.hpp"
#include "maze/scene/kit.hpp"

namespace maze {

/// Loads, fits and measures kits. It keeps the files and shapes of the last one, so that a small change
/// costs little. One thread at a time.
class KitBuilder {
 public:
  /// Throws `engine::FileError` for a piece that cannot be loaded.
  std::shared_ptr<const Kit> build(const KitSpec& spec,
                                   const engine::Progress& progress = engine::ignoreProgress);
  /// The same, and what only drawing needs.
  DrawableKit buildDrawable(const KitSpec& spec, const engine::Progress& progress = engine::ignoreProgress);

 private:
  struct Source {
    std::filesystem::path file;
    bool builtIn = false;
    auto operator<=>(const Source&) const = default;
  };
  struct Loaded {
    engine::Model model;
    std::vector<engine::FileStamp> stamps;
    glm::mat4 matrix{};
    std::shared_ptr<const Shape> shape;
    bool inUse = false;
  };
  using Fitter = std::function<Fit(const engine::Model&)>;

  std::shared_ptr<const Kit> assemble(const KitSpec& spec, const engine::Progress& progress);
  Piece load(Role role, const Source& source, const Fitter& fitter, const engine::Progress& progress);
  Piece loadBuiltIn(Role role, const KitSpec& spec, std::string_view name, glm::dvec3 scale);
  void addWalls(Kit& kit, const KitSpec& spec, const engine::Progress& progress);
  Piece postFor(const Kit& kit, const KitSpec& spec, const engine::Progress& progress);
  Piece floorFor(const KitSpec& spec, const engine::Progress& progress);

  EmbeddedFiles embedded_;
  /// Shared by the pieces of one kit, which often share their textures.
  engine::SurfacePainter painter_;
  std::map<Source, Loaded> loaded_;
};

}  // namespace maze
