#pragma once

#include <nlohmann/json_fwd.hpp>

#include <ostream>
#include <string_view>

#include "maze/core/maze.hpp"
#include "maze/core/progress.hpp"

namespace maze {

/// Takes comments too. Throws `engine::FormatError`, with the line.
nlohmann::json parseJson(std::string_view bytes);

/// Throws `engine::FormatError` unless `document` names this format, in a version up to `newest`.
void checkJsonFormat(const nlohmann::json& document, std::string_view format, int newest);

/// Throws `engine::FormatError`.
Maze mazeFromJson(const nlohmann::json& document);

/// Writes no final line end. `indent` goes before every line but the first.
void writeMazeJson(std::ostream& out, const Maze& maze, const Progress& progress,
                   std::string_view indent = "");

}  // namespace maze
