// Opens every cell to the north or to the west.
#include "maze/core/algorithms.hpp"

namespace maze {

void carveBinaryTree(Carver& carver) {
  Random random(carver.recipe.seed);
  forEachCell(carver.recipe.size, [&](Cell cell) {
    if (cell == Cell{}) return;
    const bool north = cell.column == 0 || (cell.row > 0 && random.coin());
    carver.open(cell, north ? Side::North : Side::West);
  });
}

}  // namespace maze
