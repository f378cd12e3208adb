#include "engine/core/draw_list.hpp"

#include <algorithm>
#include <cmath>

namespace engine {

LodTable LodTable::of(const LodChain& chain) {
  LodTable table;
  for (const Lod& lod : chain) table.levels.push_back({lod.error, lod.mesh.triangleCount()});
  return table;
}

std::uint8_t LodTable::levelFor(float allowedError) const {
  std::size_t level = levels.size() - 1;
  while (level > 0 && levels[level].error >= allowedError) --level;
  return static_cast<std::uint8_t>(level);
}

std::size_t DrawList::pickLevels(float errorPerMetre) {
  std::size_t triangles = 0;
  for (Item& item : items_) {
    item.lod = meshes_[item.mesh].levelFor(errorPerMetre * item.distance);
    triangles += meshes_[item.mesh].levels[item.lod].triangles;
  }
  return triangles;
}

void DrawList::sort(const LodPolicy& policy) {
  constexpr int kMostCoarsenings = 12;
  float errorPerMetre = policy.errorPerMetre;
  for (int round = 0; pickLevels(errorPerMetre) > policy.triangleBudget && round < kMostCoarsenings;
       ++round) {
    errorPerMetre *= 1.5F;
  }

  // Batches alone would draw far copies of one mesh before near copies of the next, so they are split
  // into shells round the nearest instance.
  constexpr std::size_t kShells = 24;
  float nearest = std::numeric_limits<float>::max();
  float farthest = 0;
  for (const Item& item : items_) {
    nearest = std::min(nearest, item.distance);
    farthest = std::max(farthest, item.distance);
  }
  const float perSquare = 0.999F / std::max(farthest * farthest - nearest * nearest, 1e-6F);
  const auto slotOf = [&](const Item& item) {
    const float outwards = std::sqrt((item.distance * item.distance - nearest * nearest) * perSquare);
    const DrawOrder order = meshes_[item.mesh].order;
    const std::size_t shell =
        order == DrawOrder::Last ? kShells : static_cast<std::size_t>(outwards * kShells);
    const std::size_t stage = 2 * shell + std::size_t{order != DrawOrder::Early};
    return (stage * kMaxLods + item.lod) * meshes_.size() + item.mesh;
  };
  slots_.assign(2 * (kShells + 1) * kMaxLods * meshes_.size(), 0);
  for (const Item& item : items_) ++slots_[slotOf(item)];
  batches_.clear();
  std::uint32_t first = 0;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    const std::uint32_t count = std::exchange(slots_[slot], first);
    if (count == 0) continue;
    const Batch batch{static_cast<MeshId>(slot % meshes_.size()),
                      static_cast<std::uint8_t>(slot / meshes_.size() % kMaxLods), first, count};
    if (!batches_.empty() && batches_.back().mesh == batch.mesh && batches_.back().lod == batch.lod) {
      batches_.back().count += count;
    } else {
      batches_.push_back(batch);
    }
    first += count;
  }
  instances_.resize(items_.size());
  for (const Item& item : items_) instances_[slots_[slotOf(item)]++] = item.instance;
}

}  // namespace engine
