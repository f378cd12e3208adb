// Carves eastward runs of random length, and opens each run to the north from one of its cells.
#include "maze/core/algorithms.hpp"

namespace maze {

void carveSidewinder(Carver& carver) {
  const Size size = carver.recipe.size;
  Random random(carver.recipe.seed);
  int runLength = 0;
  forEachCell(size, [&](Cell cell) {
    ++runLength;
    if (cell.column + 1 < size.width && (cell.row == 0 || random.coin())) {
      carver.open(cell, Side::East);
      return;
    }
    if (cell.row > 0) carver.open({cell.column - random.below(runLength), cell.row}, Side::North);
    runLength = 0;
  });
}

}  // namespace maze
