// Whatever is read must be solvable without a fault, and come back unchanged from JSON.
#include <sstream>

#include "engine/io/text.hpp"
#include "maze/core/census.hpp"
#include "maze/core/solver.hpp"
#include "maze/formats/maze_json.hpp"
#include "maze/formats/maze_reader.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  maze::Maze read;
  try {
    read = maze::readMaze({data, size});
  } catch (const engine::FormatError&) {
    return 0;
  }
  maze::solve(read);
  maze::takeCensus(read);
  std::ostringstream json;
  maze::writeMazeJson(json, read, maze::ignoreProgress);
  if (maze::readMaze(json.str()) != read) std::abort();
  return 0;
}
