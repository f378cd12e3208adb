#include "maze/scene/piece.hpp"

#include "engine/core/facing.hpp"

namespace maze {

std::shared_ptr<const Shape> Shape::of(engine::Mesh mesh, engine::SurfacePainter& painter,
                                       const engine::Progress& progress) {
  engine::mendFacing(mesh);
  engine::Impostor impostor = engine::Impostor::of(mesh, painter);
  engine::LodChain lods = engine::buildLodChain(std::move(mesh), impostor, progress);
  return std::make_shared<Shape>(Shape{std::move(lods), std::move(impostor)});
}

}  // namespace maze
