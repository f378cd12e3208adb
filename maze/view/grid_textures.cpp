#include "maze/view/grid_textures.hpp"

namespace maze {

GridTextures::GridTextures(std::shared_ptr<const Grid> grid)
    : grid_(std::move(grid)),
      bitsLayout_(*grid_),
      densityLayout_(*grid_),
      bits_(GL_R32I, bitsLayout_.wordCount()),
      density_(densityLayout_.size(), DensityLayout::kLevels, densityLayout_.channels()) {}

double GridTextures::upload(engine::Milliseconds budget) {
  const engine::Stopwatch watch;
  std::vector<std::uint32_t> words;
  std::vector<std::uint8_t> bytes;
  for (; !complete() && watch.elapsed() < budget; ++stepsDone_) {
    const int band = stepsDone_ - bitsLayout_.stripCount();
    if (band < 0) {
      const std::size_t first = bitsLayout_.encodeStrip(*grid_, stepsDone_, words);
      bits_.write<std::uint32_t>(first, words);
      continue;
    }
    densityLayout_.encodeBand(*grid_, band, bytes);
    for (int level = 0; level < DensityLayout::kLevels; ++level) {
      if (level > 0) densityLayout_.reduceBand(level, bytes);
      const int rows = DensityLayout::kBandRows >> level;
      density_.writeRows(level, band * rows, {densityLayout_.size().x >> level, rows}, bytes);
    }
  }
  engine::checkGlMemory();
  return static_cast<double>(stepsDone_) / stepCount();
}

void GridTextures::bind(GLuint bitsUnit, GLuint densityUnit) const {
  bits_.bind(bitsUnit);
  density_.bind(densityUnit, engine::Filter::Trilinear);
}

}  // namespace maze
