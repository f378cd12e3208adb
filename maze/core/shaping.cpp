#include "maze/core/shaping.hpp"

#include <algorithm>

#include "maze/core/flood.hpp"

namespace maze {
namespace {

/// Joins all that can be joined to `first`, and returns the number of cells.
std::size_t joinIsland(Carver& carver, Cell first, BitPlane& reached, Random& random) {
  const Grid& grid = carver.grid;
  std::vector<CarveStep> rim;
  std::size_t cells = 0;
  std::size_t pruneAt = 1024;
  const auto leadsNowhere = [&](CarveStep wall) { return reached.get(neighbour(wall.cell, wall.side)); };
  const auto take = [&](Cell cell, Steps /*steps*/, Side /*wayBack*/) {
    ++cells;
    carver.steps.idle();
    for (const Side side : kSides) {
      const Cell next = neighbour(cell, side);
      if (grid.hasWall(cell, side) && grid.isOpen(next) && !reached.get(next)) rim.push_back({cell, side});
    }
    if (rim.size() > pruneAt) {  // keeps memory to the rim's real length
      std::erase_if(rim, leadsNowhere);
      pruneAt = std::max(pruneAt, 2 * rim.size());
    }
    return true;
  };
  const Progress unreported = ignoreProgress;
  flood(grid, first, reached, unreported, take);
  while (!rim.empty()) {
    const CarveStep wall = takeUnordered(rim, random.below(rim.size()));
    if (leadsNowhere(wall)) continue;
    carver.open(wall.cell, wall.side);
    flood(grid, neighbour(wall.cell, wall.side), reached, unreported, take);
  }
  return cells;
}

bool isDeadEnd(const Grid& grid, Cell cell) { return std::popcount(grid.flags(cell)) == 3; }

}  // namespace

Islands applyMask(Carver& carver, BitPlane solid) {
  BitPlane reached = solid;
  carver.grid.setSolid(std::move(solid));
  Random random(carver.recipe.seed, Random::Purpose::Mask);
  Islands islands{.count = 0, .largest = {}};
  std::size_t mostCells = 0;
  forEachCell(carver.recipe.size, [&](Cell cell) {
    if (reached.get(cell)) return;
    ++islands.count;
    const std::size_t cells = joinIsland(carver, cell, reached, random);
    if (cells > mostCells) islands.largest = cell;
    mostCells = std::max(mostCells, cells);
  });
  return islands;
}

void clearRooms(Carver& carver) {
  const Recipe& recipe = carver.recipe;
  Random random(recipe.seed, Random::Purpose::Rooms);
  const int least = std::max(2, (recipe.roomSize + 1) / 2);
  const auto side = [&](int limit) {
    return std::min(limit, least + random.below(recipe.roomSize - least + 1));
  };
  for (int count = 0; count < recipe.rooms; ++count) {
    const Size room{side(recipe.size.width), side(recipe.size.height)};
    const Cell corner{random.below(recipe.size.width - room.width + 1),
                      random.below(recipe.size.height - room.height + 1)};
    forEachCell(room, [&](Cell within) {
      const Cell cell{corner.column + within.column, corner.row + within.row};
      carver.steps.idle();
      for (const Side way : {Side::East, Side::South}) {
        if (room.contains(neighbour(within, way)) && carver.grid.hasWall(cell, way) &&
            carver.grid.isOpen(cell) && carver.grid.isOpen(neighbour(cell, way))) {
          carver.open(cell, way);
        }
      }
    });
  }
}

void braid(Carver& carver) {
  if (carver.recipe.braid <= 0) return;
  const Grid& grid = carver.grid;
  Random random(carver.recipe.seed, Random::Purpose::Braid);
  // Choosing first keeps the share true: opening one dead end may lead into another, which is spared if it
  // can be.
  BitPlane kept(grid.size());
  forEachCell(grid.size(), [&](Cell cell) {
    carver.steps.idle();
    kept.set(cell, isDeadEnd(grid, cell) && !random.chance(carver.recipe.braid));
  });
  forEachCell(grid.size(), [&](Cell cell) {
    carver.steps.idle();
    if (kept.get(cell) || !isDeadEnd(grid, cell)) return;
    const unsigned walled =
        grid.flags(cell) & sidesWhere(grid.size(), cell, [&](Cell next) { return grid.isOpen(next); });
    const unsigned sparing =
        walled & sidesWhere(grid.size(), cell, [&](Cell next) { return !kept.get(next); });
    if (walled != 0) carver.open(cell, pickSide(sparing != 0 ? sparing : walled, random));
  });
}

}  // namespace maze
