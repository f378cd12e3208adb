#include "maze/view/gpu_scene.hpp"

namespace maze {
namespace {

std::vector<const engine::LodChain*> chainsOf(const Kit& kit) {
  std::vector<const engine::LodChain*> chains;
  for (const Piece& piece : kit.pieces) chains.push_back(&piece.shape->lods);
  return chains;
}

std::vector<engine::Image> picturesOf(const Kit& kit) {
  std::vector<engine::Image> pictures = kit.profile.facades;
  for (const engine::MeshId tile : {kit.floor, kit.block})
    pictures.push_back(kit.pieces[tile].shape->impostor.topPicture());
  return pictures;
}

}  // namespace

GpuKit::GpuKit(std::shared_ptr<const Kit> source)
    : kit(std::move(source)),
      meshes(chainsOf(*kit)),
      facades(picturesOf(*kit)),
      views(GL_R32I, kit->profile.views.size()) {
  views.write<std::int32_t>(0, kit->profile.views);
}

}  // namespace maze
