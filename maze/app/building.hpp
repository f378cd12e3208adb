#pragma once

#include "maze/app/settings.hpp"
#include "maze/core/progress.hpp"

namespace maze {

/// For a maze that `solve` finds no path in.
std::string_view whyNoPath(const Maze& maze);

struct BuiltMaze {
  std::shared_ptr<const Maze> maze;
  std::vector<std::string> warnings{};
};

/// Generates the maze, or lays out the imported one. Throws `std::runtime_error`.
BuiltMaze buildMaze(const MazeSpec& spec, const Progress& progress);

/// The solid cells of the spec's mask; empty if it has none. Throws `engine::FileError`.
BitPlane loadMask(const MazeSpec& spec);

/// `maze` itself where `ends` change nothing. Throws `UsageError` for an end outside it.
std::shared_ptr<const Maze> withEnds(std::shared_ptr<const Maze> maze, const Ends& ends);

engine::Camera cameraFor(const CameraSpec& spec, const Maze& maze, const Kit& kit);
/// The reverse of `cameraFor`.
CameraSpec specOf(const engine::Camera& camera);

/// What to tell the user of the exception that is being handled.
std::string describeCurrentError();

}  // namespace maze
