#pragma once

#include "maze/core/generate.hpp"

namespace maze {

/// Replays the carving of a maze, step by step.
class Playback {
 public:
  enum class CellState : std::uint8_t { Unvisited, OnStack, Finished };
  /// The most cells along a side: a larger maze would take hours to watch.
  static constexpr int kMaxSide = 256;

  /// Throws `std::runtime_error` if the recipe is larger than that.
  explicit Playback(const Recipe& recipe, BitPlane mask = {}, const Progress& progress = ignoreProgress);

  [[nodiscard]] std::size_t position() const { return position_; }
  [[nodiscard]] std::size_t length() const { return log_.size(); }
  [[nodiscard]] bool finished() const { return position_ == log_.size(); }
  /// Positions past the end go to the end.
  void seek(std::size_t position);

  /// The maze so far, in the recipe's layout. At the end, it equals the one generated at once.
  [[nodiscard]] Maze maze() const;
  /// Where the carver stands in `maze()`; nowhere at the end.
  [[nodiscard]] std::optional<Cell> controller() const;
  /// For a cell of `maze()`.
  [[nodiscard]] CellState stateOf(Cell cell) const;

 private:
  void restart();
  void apply(CarveStep step);

  Recipe recipe_;
  BitPlane mask_;
  CarveLog log_;
  Maze result_;
  std::size_t position_ = 0;
  Grid grid_;
  std::vector<CellState> states_;
};

}  // namespace maze
