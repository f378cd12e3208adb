// Works a row at a time, knowing only which cells of that row are connected. Connected sets never
// cross in a plane, so each is a ring of columns in order, and a cell shares a set with its eastern
// neighbour exactly when that is next in its ring.
#include <numeric>

#include "maze/core/algorithms.hpp"

namespace maze {

void carveEller(Carver& carver) {
  const Size size = carver.recipe.size;
  Random random(carver.recipe.seed);
  std::vector<std::size_t> next(static_cast<std::size_t>(size.width));
  std::iota(next.begin(), next.end(), 0);
  std::vector<std::size_t> previous = next;
  const auto link = [&](std::size_t from, std::size_t to) {
    next[from] = to;
    previous[to] = from;
  };

  for (int row = 0; row < size.height; ++row) {
    const bool last = row == size.height - 1;
    for (std::size_t column = 0; column + 1 < next.size(); ++column) {
      if (next[column] == column + 1 || !(last || random.coin())) continue;
      link(previous[column + 1], next[column]);
      link(column, column + 1);
      carver.open({static_cast<int>(column), row}, Side::East);
    }
    for (std::size_t column = 0; !last && column < next.size(); ++column) {
      if (next[column] == column || random.coin()) {  // the last cell of a set must go on
        carver.open({static_cast<int>(column), row}, Side::South);
      } else {
        link(previous[column], next[column]);
        link(column, column);
      }
    }
  }
}

}  // namespace maze
