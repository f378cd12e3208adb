#include "maze/core/playback.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "maze/core/tiles.hpp"

namespace maze {

Playback::Playback(const Recipe& recipe, BitPlane mask, const Progress& progress)
    : recipe_(recipe), mask_(std::move(mask)) {
  if (std::max(recipe.size.width, recipe.size.height) > kMaxSide) {
    throw std::runtime_error("carving can be watched up to " + std::to_string(kMaxSide) + " cells a side");
  }
  result_ = generate(recipe_, mask_, progress, &log_).maze;
  std::erase_if(log_, [&](CarveStep step) {
    return mask_.get(step.cell) && mask_.get(neighbour(step.cell, step.side));
  });
  restart();
}

void Playback::restart() {
  position_ = 0;
  grid_ = startingGrid(recipe_);
  states_.assign(recipe_.size.count(), CellState::Unvisited);
}

void Playback::seek(std::size_t position) {
  if (position < position_) restart();
  for (; position_ < std::min(position, log_.size()); ++position_) apply(log_[position_]);
}

void Playback::apply(CarveStep step) {
  using Kind = CarveStep::Kind;
  grid_.setWall(step.cell, step.side, step.kind == Kind::Close);
  const auto mark = [&](Cell cell, CellState state) {
    if (recipe_.size.contains(cell)) states_[recipe_.size.indexOf(cell)] = state;
  };
  const bool stacked = step.kind == Kind::Advance || step.kind == Kind::Retreat;
  mark(step.cell, step.kind == Kind::Advance ? CellState::OnStack : CellState::Finished);
  mark(neighbour(step.cell, step.side), stacked ? CellState::OnStack : CellState::Finished);
}

Maze Playback::maze() const {
  Maze maze{grid_, recipe_.layout, std::nullopt, {}};
  maze.grid.setSolid(mask_);
  if (recipe_.layout == Layout::Tiles) maze.grid = Tiling{recipe_.border}.layOut(maze.grid);
  if (finished()) {
    maze.start = result_.start;
    maze.goals = result_.goals;
  }
  return maze;
}

std::optional<Cell> Playback::controller() const {
  if (finished()) return std::nullopt;
  const Cell cell =
      position_ == 0 ? log_.front().cell : neighbour(log_[position_ - 1].cell, log_[position_ - 1].side);
  return recipe_.layout == Layout::Tiles ? Tiling{recipe_.border}.tileOf(cell) : cell;
}

Playback::CellState Playback::stateOf(Cell cell) const {
  const auto at = [&](int column, int row) {
    return states_[recipe_.size.indexOf(
        {std::clamp(column, 0, recipe_.size.width - 1), std::clamp(row, 0, recipe_.size.height - 1)})];
  };
  if (recipe_.layout == Layout::Walls) return at(cell.column, cell.row);
  // A passage between two cells is on the stack only while both are.
  const Cell tile{cell.column - int{recipe_.border}, cell.row - int{recipe_.border}};
  return std::max(at(tile.column / 2, tile.row / 2), at((tile.column + 1) / 2, (tile.row + 1) / 2));
}

}  // namespace maze
