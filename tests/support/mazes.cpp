#include "tests/support/mazes.hpp"

#include "maze/app/command_line.hpp"
#include "maze/core/algorithms.hpp"
#include "maze/formats/maze_text.hpp"

namespace support {

std::string hexOf(const maze::Grid& grid) {
  std::string rows = maze::hexRow(grid, 0);
  for (int row = 1; row < grid.size().height; ++row) (rows += ' ') += maze::hexRow(grid, row);
  return rows;
}

maze::Recipe randomRecipe(maze::Random& random, int mostSide) {
  maze::Recipe recipe;
  recipe.size = {1 + random.below(mostSide), 1 + random.below(mostSide)};
  recipe.seed = static_cast<maze::Seed>(random.next());
  recipe.algorithm = maze::kAlgorithms[random.below(maze::kAlgorithms.size())].value;
  recipe.doors = {static_cast<maze::Doors::Rule>(random.below(5)), maze::kSides[random.below(4U)],
                  maze::kSides[random.below(4U)]};
  recipe.layout = random.chance(0.3) ? maze::Layout::Tiles : maze::Layout::Walls;
  recipe.border = random.chance(0.7);
  recipe.braid = random.coin() ? 0 : between(random, 0, 1);
  recipe.rooms = random.coin() ? 0 : random.below(4);
  return recipe;
}

double between(maze::Random& random, double least, double most) {
  return least + (most - least) * random.below(1'000'000) / 1e6;
}

maze::Settings settingsOf(const std::vector<std::string>& options) {
  std::vector<const char*> arguments{"mazeview"};
  for (const std::string& option : options) arguments.push_back(option.c_str());
  return maze::parseCommandLine(arguments).value().settings;
}

}  // namespace support
