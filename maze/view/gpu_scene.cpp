#include "maze/view/gpu_scene.hpp"

namespace maze {
namespace {

std::vector<const engine::LodChain*> chainsOf(const Kit& kit) {
  std::vector<const engine::LodChain*> chains;
  for (const Piece& piece : kit.pieces) chains.push_back(&piece.shape->lods);
  return chains;
}

std::vector<engine::Image> picturesOf(const Kit& kit, const WallPortrait& portrait) {
  std::vector<engine::Image> pictures = portrait.facades;
  for (const engine::MeshId tile : {kit.floor, kit.block})
    pictures.push_back(kit.pieces[tile].shape->impostor.topPicture());
  return pictures;
}

}  // namespace

GpuKit::GpuKit(const DrawableKit& source)
    : kit(source.kit),
      wallLook(source.portrait.look),
      meshes(chainsOf(*kit)),
      facades(picturesOf(*kit, source.portrait)),
      views(GL_R32I, source.portrait.views.size()) {
  views.write<std::int32_t>(0, source.portrait.views);
}

}  // namespace maze
