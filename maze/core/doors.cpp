#include "maze/core/doors.hpp"

#include <algorithm>
#include <iterator>

#include "maze/core/flood.hpp"

namespace maze {
namespace {

/// The first side that leads out of the grid, in the tutorial's order.
std::optional<Side> outerSide(Size size, Cell cell) {
  for (const Side side : {Side::North, Side::South, Side::West, Side::East}) {
    if (!size.contains(neighbour(cell, side))) return side;
  }
  return std::nullopt;
}

bool isOnOutline(const Grid& grid, Cell cell) {
  return std::ranges::any_of(kSides, [&](Side side) { return !grid.isOpen(neighbour(cell, side)); });
}

/// The cells at the edge of the island around `within`, in reading order.
std::vector<Cell> outlineOf(const Carver& carver, Cell within) {
  const Size size = carver.grid.size();
  std::vector<Cell> cells;
  if (carver.grid.solid().empty()) {
    for (int row = 0; row < size.height; ++row) {
      const int stride = row == 0 || row == size.height - 1 ? 1 : std::max(1, size.width - 1);
      for (int column = 0; column < size.width; column += stride) cells.push_back({column, row});
    }
    return cells;
  }
  BitPlane reached(size);
  flood(carver.grid, within, reached, carver.progress, [&](Cell cell, Steps, Side) {
    if (isOnOutline(carver.grid, cell)) cells.push_back(cell);
    return true;
  });
  std::ranges::sort(cells, {}, [size](Cell cell) { return size.indexOf(cell); });
  return cells;
}

Cell farthestOnOutline(const Carver& carver, Cell from) {
  Cell farthest = from;
  BitPlane reached(carver.grid.size());
  flood(carver.grid, from, reached, carver.progress, [&](Cell cell, Steps, Side) {
    if (isOnOutline(carver.grid, cell)) farthest = cell;
    return true;
  });
  return farthest;
}

/// Those of `cells` that lie farthest towards `side`.
std::vector<Cell> outermost(const std::vector<Cell>& cells, Side side) {
  const Cell step = neighbour({}, side);
  const auto reach = [step](Cell cell) { return cell.column * step.column + cell.row * step.row; };
  const int most = reach(std::ranges::max(cells, {}, reach));
  std::vector<Cell> found;
  std::ranges::copy_if(cells, std::back_inserter(found), [&](Cell cell) { return reach(cell) == most; });
  return found;
}

/// Draws again until the cell is not `taken`, as the tutorial does, unless there is no other.
Cell drawCell(UnrealStream& stream, const std::vector<Cell>& cells, std::optional<Cell> taken) {
  while (true) {
    const Cell cell = cells[static_cast<std::size_t>(stream.below(static_cast<int>(cells.size())))];
    if (cell != taken || cells.size() == 1) return cell;
  }
}

DoorPair chooseDoors(Carver& carver, const std::vector<Cell>& outline) {
  const Doors doors = carver.recipe.doors;
  const Size size = carver.grid.size();
  const auto through = [size](Cell cell, Side side) {
    return Door{cell, size.contains(neighbour(cell, side)) ? std::nullopt : std::optional(side)};
  };
  const auto outwards = [&](Cell entrance, Cell exit) {
    if (entrance == exit) return DoorPair{through(entrance, Side::North), through(exit, Side::South)};
    return DoorPair{{entrance, outerSide(size, entrance)}, {exit, outerSide(size, exit)}};
  };
  switch (doors.rule) {
    case Doors::Rule::None: return {{outline.front(), std::nullopt}, {outline.back(), std::nullopt}};
    case Doors::Rule::Corners:
      return {through(outline.front(), Side::North), through(outline.back(), Side::South)};
    case Doors::Rule::Farthest: {
      const Cell entrance = farthestOnOutline(carver, outline.front());
      return outwards(entrance, farthestOnOutline(carver, entrance));
    }
    case Doors::Rule::Sides: {
      const Cell entrance = drawCell(carver.stream, outermost(outline, doors.entrance), std::nullopt);
      const Cell exit = drawCell(carver.stream, outermost(outline, doors.exit), entrance);
      return {through(entrance, doors.entrance), through(exit, doors.exit)};
    }
    case Doors::Rule::Random: break;
  }
  const Cell entrance = drawCell(carver.stream, outline, std::nullopt);
  return outwards(entrance, drawCell(carver.stream, outline, entrance));
}

/// One cell for each gap in the border, in reading order. Among tiles, a gap may be several wide.
std::vector<Cell> borderGaps(const Grid& grid) {
  const Size size = grid.size();
  std::vector<Cell> gaps;
  for (const Side side : kSides) {
    const Side along = edgeOf({}, side).axis == Axis::X ? Side::East : Side::South;
    Cell cell{side == Side::East ? size.width - 1 : 0, side == Side::South ? size.height - 1 : 0};
    for (bool inGap = false; size.contains(cell); cell = neighbour(cell, along)) {
      const bool open = !grid.isSolid(cell) && !grid.hasWall(cell, side);
      if (open && !inGap) gaps.push_back(cell);
      inGap = open && !grid.solid().empty() && !grid.hasWall(cell, along);
    }
  }
  std::ranges::sort(gaps, {}, [size](Cell cell) { return size.indexOf(cell); });
  return gaps;
}

}  // namespace

DoorPair openDoors(Carver& carver, Cell within) {
  const DoorPair doors = chooseDoors(carver, outlineOf(carver, within));
  for (const Door& door : {doors.entrance, doors.exit}) {
    if (door.side) carver.open(door.cell, *door.side);
  }
  return doors;
}

void findEndsAtGaps(Maze& maze) {
  std::vector<Cell> gaps = borderGaps(maze.grid);
  std::erase_if(gaps, [&](Cell gap) { return gap == maze.start || std::ranges::count(maze.goals, gap) > 0; });
  if (gaps.size() != std::size_t{!maze.start} + std::size_t{maze.goals.empty()}) return;
  if (!maze.start) maze.start = gaps.front();
  if (maze.goals.empty()) maze.goals = {gaps.back()};
}

}  // namespace maze
