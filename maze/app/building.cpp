#include "maze/app/building.hpp"

#include "engine/io/files.hpp"
#include "maze/app/option_values.hpp"
#include "maze/core/generate.hpp"
#include "maze/core/tiles.hpp"
#include "maze/formats/maze_image.hpp"

namespace maze {

std::string_view whyNoPath(const Maze& maze) {
  if (!maze.start || maze.goals.empty())
    return "no path, since the maze has no start or no goal; choose them";
  return maze.grid.isSolid(*maze.start) ? "no path, since the start is inside a wall"
                                        : "no path leads from the start to a goal";
}

BitPlane loadMask(const MazeSpec& spec) {
  if (spec.mask.empty()) return {};
  try {
    return readMask(engine::readFile(spec.mask, engine::kMaxModelBytes), spec.recipe.size, spec.invertMask);
  } catch (const engine::FormatError& error) {
    throw engine::FileError(spec.mask, error.what());
  }
}

BuiltMaze buildMaze(const MazeSpec& spec, const Progress& progress) {
  if (spec.imported) {
    const bool toTiles = spec.recipe.layout == Layout::Tiles && spec.imported->layout == Layout::Walls;
    return {toTiles ? std::make_shared<Maze>(Tiling{spec.recipe.border}.layOut(*spec.imported))
                    : spec.imported};
  }
  Generated generated = generate(spec.recipe, loadMask(spec), progress);
  BuiltMaze built{std::make_shared<Maze>(std::move(generated.maze))};
  if (generated.islands > 1) {
    built.warnings.push_back(
        fmt::format("{}: at this size, the mask falls into {} islands; the start and goal are on the largest",
                    spec.mask.string(), generated.islands));
  }
  return built;
}

std::shared_ptr<const Maze> withEnds(std::shared_ptr<const Maze> maze, const Ends& ends) {
  if (ends == Ends{}) return maze;
  const Size size = maze->grid.size();
  for (const auto& [name, cell] : {std::pair("start", ends.start), std::pair("goal", ends.goal)}) {
    if (cell && !size.contains(*cell)) {
      throw UsageError(fmt::format("the {} {},{} lies outside the {}x{} maze", name, cell->column, cell->row,
                                   size.width, size.height));
    }
  }
  auto changed = std::make_shared<Maze>(*maze);
  if (ends.start) changed->start = ends.start;
  if (ends.goal) changed->goals = {*ends.goal};
  return changed;
}

engine::Camera cameraFor(const CameraSpec& spec, const Maze& maze, const Kit& kit) {
  engine::Camera camera{.viewport = spec.resolution, .fov = spec.fov};
  if (spec.pose) camera.pose = *spec.pose;
  if (!spec.pose) camera = Viewpoints(maze, kit, camera).first(spec.topSpan ? View::Top : spec.view);
  return spec.topSpan
             ? topCamera(camera, kit, camera.pose.position, *spec.topSpan / 2 / camera.halfExtent().y)
             : camera;
}

CameraSpec specOf(const engine::Camera& camera) {
  CameraSpec spec{
      .pose = camera.pose, .topSpan = {}, .fov = camera.fov, .resolution = glm::min(camera.viewport, 8192)};
  if (camera.orthographicDistance) spec.topSpan = 2 * *camera.orthographicDistance * camera.halfExtent().y;
  return spec;
}

std::string describeCurrentError() {
  constexpr const char* kNoMemory =
      "there is not enough memory for this; try a smaller maze, mesh or picture";
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return kNoMemory;
  } catch (const std::system_error& error) {
    // This is how a thread fails to get its stack.
    return error.code() == std::errc::resource_unavailable_try_again ? kNoMemory : error.what();
  } catch (const std::exception& error) {
    return error.what();
  } catch (const engine::Cancelled&) {
    return "interrupted before the work was done";
  }
}

}  // namespace maze
