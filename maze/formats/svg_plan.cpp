#include <algorithm>

#include "engine/io/buffered_writer.hpp"
#include "maze/formats/plan.hpp"

namespace maze {
namespace {

/// Calls `emit(first, length)` for each unbroken run of set bits that goes towards `along`.
void forEachRun(const BitPlane& plane, Side along, const Progress& progress, const auto& emit) {
  forEachCell(plane.size(), [&](Cell first) {
    if (first.column == 0) reportShare(progress, first.row, plane.size().height);
    if (!plane.get(first) || plane.get(neighbour(first, opposite(along)))) return;
    int length = 0;
    for (Cell cell = first; plane.get(cell); cell = neighbour(cell, along)) ++length;
    emit(first, length);
  });
}

/// One path for each row, since some programs cannot take a very long one.
class PathWriter {
 public:
  explicit PathWriter(engine::BufferedWriter& writer) : writer_(writer) {}
  PathWriter(const PathWriter&) = delete;
  PathWriter& operator=(const PathWriter&) = delete;
  ~PathWriter() { close(); }

  void moveTo(Cell cell) {
    if (cell.row != row_) {
      close();
      writer_.write("<path d=\"");
      row_ = cell.row;
    }
    writer_.print(FMT_COMPILE("M{} {}"), cell.column, cell.row);
  }

 private:
  void close() {
    if (row_ >= 0) writer_.write("\"/>\n");
  }

  engine::BufferedWriter& writer_;
  int row_ = -1;
};

void writeLines(engine::BufferedWriter& writer, const Grid& grid, const Progress& progress) {
  for (const Axis axis : kAxes) {
    PathWriter path(writer);
    forEachRun(grid.walls(axis), axis == Axis::X ? Side::East : Side::South, progress,
               [&](Cell first, int length) {
                 path.moveTo(first);
                 writer.print(FMT_COMPILE("{}{}"), axis == Axis::X ? 'h' : 'v', length);
               });
  }
}

void writeSolids(engine::BufferedWriter& writer, const Grid& grid, const Progress& progress) {
  PathWriter path(writer);
  forEachRun(grid.solid(), Side::East, progress, [&](Cell first, int length) {
    path.moveTo(first);
    writer.print(FMT_COMPILE("h{}v1h{}z"), length, -length);
  });
}

}  // namespace

void writeSvgPlan(std::ostream& out, const Maze& maze, const Path* solution, const Progress& progress) {
  constexpr double kMillimetres = 190;  // fits A4 and Letter
  const bool tiled = maze.layout == Layout::Tiles;
  const int width = maze.grid.size().width + 2;
  const int height = maze.grid.size().height + 2;
  const double scale = kMillimetres / std::max(width, height);
  engine::BufferedWriter writer(&out);
  writer.write(
      fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.2f}mm\" height=\"{1:.2f}mm\" "
                  "viewBox=\"-1 -1 {2} {3}\">\n"
                  "<rect x=\"-1\" y=\"-1\" width=\"{2}\" height=\"{3}\" fill=\"#fff\"/>\n",
                  width * scale, height * scale, width, height));
  writer.write(tiled ? "<g stroke=\"#000\" stroke-width=\".03\">\n"
                     : "<g fill=\"#ddd\" stroke=\"#ddd\" stroke-width=\".03\">\n");
  writeSolids(writer, maze.grid, progress);
  writer.write("</g>\n<g fill=\"none\" stroke=\"#000\" stroke-width=\".14\" stroke-linecap=\"square\">\n");
  if (!tiled) writeLines(writer, maze.grid, progress);
  writer.write(
      "</g>\n<g transform=\"translate(.5 .5)\" stroke-width=\".28\" stroke-linecap=\"round\">\n<g "
      "fill=\"none\" stroke=\"#2f7de1\">\n");
  if (solution != nullptr) writeLines(writer, solution->asLines(maze.grid.size()), progress);
  writer.write("</g>\n");
  // The shapes differ too, for printing in grey.
  if (maze.start)
    writer.print(FMT_COMPILE("<circle cx=\"{}\" cy=\"{}\" r=\".32\" fill=\"#1a9850\"/>\n"),
                 maze.start->column, maze.start->row);
  for (const Cell goal : maze.goals) {
    writer.print(FMT_COMPILE("<path d=\"M{} {}m-.3 -.3h.6v.6h-.6z\" fill=\"#d73027\"/>\n"), goal.column,
                 goal.row);
  }
  writer.write("</g>\n</svg>\n");
}

}  // namespace maze
