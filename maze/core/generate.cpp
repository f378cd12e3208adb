#include "maze/core/generate.hpp"

#include <stdexcept>

#include "maze/core/algorithms.hpp"
#include "maze/core/shaping.hpp"
#include "maze/core/tiles.hpp"

namespace maze {

Grid startingGrid(const Recipe& recipe) {
  const Size size = recipe.size;
  if (!infoOf(recipe.algorithm).buildsWalls) return {size, Grid::Fill::Walled};
  Grid yard(size, Grid::Fill::Open);
  for (int column = 0; column < size.width; ++column) {
    for (const int row : {0, size.height}) yard.walls(Axis::X).set({column, row}, true);
  }
  for (int row = 0; row < size.height; ++row) {
    for (const int column : {0, size.width}) yard.walls(Axis::Z).set({column, row}, true);
  }
  return yard;
}

Generated generate(const Recipe& recipe, const BitPlane& mask, const Progress& progress, CarveLog* log) {
  if (recipe.layout == Layout::Tiles) Tiling::requireFit(recipe.size);
  if (mask.count() == recipe.size.count()) throw std::runtime_error("the mask leaves no cell open");

  Carver carver{.recipe = recipe, .progress = progress, .grid = startingGrid(recipe), .log = log};
  infoOf(recipe.algorithm).carve(carver);
  const Islands islands = mask.empty() ? Islands{} : applyMask(carver, mask);
  clearRooms(carver);
  braid(carver);
  const auto [entrance, exit] = openDoors(carver, islands.largest);

  if (recipe.layout == Layout::Walls) {
    return {{std::move(carver.grid), Layout::Walls, entrance.cell, {exit.cell}}, islands.count};
  }
  const Tiling tiling{recipe.border};
  return {{tiling.layOut(carver.grid), Layout::Tiles, tiling.tileOf(entrance), {tiling.tileOf(exit)}},
          islands.count};
}

}  // namespace maze
