#include <nlohmann/json.hpp>

#include "maze/app/commands/commands.hpp"
#include "maze/app/commands/terminal.hpp"
#include "maze/app/names.hpp"
#include "maze/core/census.hpp"
#include "maze/core/solver.hpp"

namespace maze {
namespace {

nlohmann::ordered_json describeCell(std::optional<Cell> cell) {
  return cell ? nlohmann::ordered_json{cell->column, cell->row} : nlohmann::ordered_json();
}

nlohmann::ordered_json describeWall(const Piece& wall) {
  nlohmann::ordered_json levels;
  for (const engine::Lod& lod : wall.shape->lods) levels.push_back(lod.mesh.triangleCount());
  return {{"file", wall.file.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(wall.file.string())},
          {"triangles", levels.front()},
          {"area", rounded(wall.area, 6)},
          {"textured", wall.shape->mesh().isTextured()},
          {"see_through", wall.shape->isSeeThrough()},
          {"lods", levels}};
}

}  // namespace

void runInfo(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const auto kit = kitFor(settings.kit);
  const auto maze = mazeFor(settings);
  const Census census = takeCensus(*maze);
  const std::optional<Path> path = solve(*maze, TerminalProgress("Solving").reporter());
  std::optional<Cell> goal;
  if (!maze->goals.empty()) goal = path ? path->end() : maze->goals.front();

  nlohmann::ordered_json report{{"width", maze->grid.size().width},
                                {"height", maze->grid.size().height},
                                {"layout", nameOf(kLayouts, maze->layout)}};
  if (!settings.maze.imported)
    report.update({{"algorithm", nameOf(kAlgorithms, settings.maze.recipe.algorithm)},
                   {"seed", settings.maze.recipe.seed}});
  report.update(
      {{"walls", census.walls},
       {"dead_ends", census.deadEnds},
       {"junctions", census.junctions},
       {"start", describeCell(maze->start)},
       {"goal", describeCell(goal)},
       {"solution_steps", path ? nlohmann::ordered_json(path->moves.size()) : nlohmann::ordered_json()}});
  for (const Piece& wall : kit->walls()) report["wall_meshes"].push_back(describeWall(wall));
  printReport(report, invocation.json);
}

}  // namespace maze
