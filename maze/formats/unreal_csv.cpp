#include "maze/formats/unreal_csv.hpp"

#include "engine/io/buffered_writer.hpp"

namespace maze {

void writeUnrealCells(std::ostream& out, const Grid& grid, const Progress& progress) {
  engine::BufferedWriter writer(&out);
  writer.write("---,Row,Col,bVisited,bWallNorth,bWallEast,bWallSouth,bWallWest\n");
  const auto writeFlag = [&](bool value) { writer.write(value ? ",True" : ",False"); };
  forEachCell(grid.size(), [&](Cell cell) {
    if (cell.column == 0) reportShare(progress, cell.row, grid.size().height);
    writer.print(FMT_COMPILE("Cell_{},{},{}"), grid.size().indexOf(cell), cell.row, cell.column);
    writeFlag(!grid.isSolid(cell));
    const unsigned flags = grid.flags(cell);
    for (const Side side : kSides) writeFlag((flags & flagOf(side)) != 0);
    writer.write("\n");
  });
}

void writeUnrealTransforms(std::ostream& out, const engine::PlacedMeshes& scene) {
  engine::BufferedWriter writer(&out);
  writer.write("---,Piece,Transform\n");
  std::size_t row = 0;
  scene.forEach([&](const engine::Placement& placement) {
    // Swapping Y and Z makes the space left-handed, so turns run the other way.
    const glm::vec4 turn = placement.quaternion();
    const glm::dvec3 at = glm::round(placement.position * 1e5) / 1e3;
    const glm::vec3 scale = placement.scale;
    writer.print(FMT_COMPILE("Instance_{},{},\"(Rotation=(X=0,Y=0,Z={},W={}),Translation=(X={},Y={},Z={}),"
                             "Scale3D=(X={},Y={},Z={}))\"\n"),
                 row++, scene.meshes[placement.mesh].name, 0 - turn.y, turn.w, at.x, at.z, at.y, scale.x,
                 scale.z, scale.y);
  });
}

}  // namespace maze
