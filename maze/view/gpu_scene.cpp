#include "maze/view/gpu_scene.hpp"

namespace maze {
namespace {

constexpr int kSilhouetteSide = 16;

std::vector<const engine::LodChain*> chainsOf(const Kit& kit) {
  std::vector<const engine::LodChain*> chains;
  for (const Piece& piece : kit.pieces) chains.push_back(&piece.shape->lods);
  return chains;
}

/// The cover of a facade, blurred along the wall so that its bars do not beat against the samples.
void appendSilhouette(const engine::Image& facade, std::vector<float>& covers) {
  const int scale = facade.size.x / kSilhouetteSide;
  engine::forEachTexel(glm::ivec2(kSilhouetteSide), [&](glm::ivec2 at) {
    glm::vec2 sum(0);
    engine::forEachTexel({3 * scale, scale}, [&](glm::ivec2 offset) {
      const float weight =
          1.5F - std::abs((static_cast<float>(offset.x) + 0.5F) / static_cast<float>(scale) - 1.5F);
      const glm::ivec2 texel = at * scale + offset;
      sum += weight *
             glm::vec2(
                 engine::toLinear(facade[{(texel.x + facade.size.x - scale) % facade.size.x, texel.y}]).a, 1);
    });
    covers.push_back(sum.x / sum.y);
  });
}

}  // namespace

GpuKit::GpuKit(std::shared_ptr<const Kit> source)
    : kit(std::move(source)),
      meshes(chainsOf(*kit)),
      facades(kit->profile.facades),
      silhouettes(GL_R32F, kit->profile.facades.size() * kSilhouetteSide * kSilhouetteSide) {
  std::vector<float> covers;
  for (const engine::Image& facade : kit->profile.facades) appendSilhouette(facade, covers);
  silhouettes.write<float>(0, covers);
}

}  // namespace maze
