#include "maze/core/census.hpp"

#include <bit>

namespace maze {

Census takeCensus(const Maze& maze) {
  using Word = BitPlane::Word;
  const Grid& grid = maze.grid;
  const Size size = grid.size();
  const BitPlane inside(size, true);
  BitPlane ends(maze.layout == Layout::Tiles ? size : Size{});
  if (!ends.empty()) {
    if (maze.start) ends.set(*maze.start, true);
    for (const Cell goal : maze.goals) ends.set(goal, true);
  }

  Census census{.walls = grid.wallCount(), .posts = grid.postCount()};
  forEachWord(size, [&](Cell first) {
    const auto exits = [&](Side side) {
      const Edge edge = edgeOf(first, side);
      const Word allowed = ends.empty() ? ~Word{0} : inside.word(neighbour(first, side)) | ends.word(first);
      return ~grid.walls(edge.axis).word(edge.cell) & allowed;
    };
    const Word north = exits(Side::North);
    const Word east = exits(Side::East);
    const Word south = exits(Side::South);
    const Word west = exits(Side::West);
    const Word open = inside.word(first) & ~grid.solid().word(first);
    const Word threeOrMore = (north & east & (south | west)) | (south & west & (north | east));
    const Word odd = north ^ east ^ south ^ west;
    census.deadEnds += static_cast<std::size_t>(std::popcount(open & odd & ~threeOrMore));
    census.junctions += static_cast<std::size_t>(std::popcount(open & threeOrMore));
  });
  return census;
}

}  // namespace maze
