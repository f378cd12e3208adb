#include "maze/scene/wall_views.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace maze {
namespace {

#include "shaders/wall_views.inc"

/// `share` in the given bits of a texel.
template <int Bits>
int packed(float share, float roundUpFrom) {
  constexpr int kUnit = Bits & -Bits;
  constexpr int kMost = Bits / kUnit;
  return std::clamp(static_cast<int>(share * kMost + 1 - roundUpFrom), 0, kMost) * kUnit;
}

/// Sums over samples that hit the wall.
struct Tally {
  /// The square roots of the colours, which mix as pixels on screen do; and the number of hits.
  glm::vec4 colour{};
  /// Hits on faces that look out of the wall, and along it.
  glm::vec2 facing{};

  Tally operator+(const Tally& other) const { return {colour + other.colour, facing + other.facing}; }
  Tally operator-(const Tally& other) const { return {colour - other.colour, facing - other.facing}; }
};

/// The tallies of all that lies above and to the left of each corner of a sample, from which any box takes
/// four reads. The picture is laid twice side by side, so that boxes can wrap round.
class SummedPicture {
 public:
  SummedPicture(const engine::Mesh& mesh, const engine::Raster<engine::SurfaceHit>& hits,
                const engine::Image& colours, bool mirrored)
      : size_(hits.size), sums_(glm::ivec2(2 * size_.x, size_.y) + 1) {
    for (int y = 0; y < size_.y; ++y) {
      Tally row;
      for (int x = 0; x < size_.x; ++x) {
        const glm::ivec2 at(mirrored ? size_.x - 1 - x : x, y);
        if (hits[at].part != nullptr) {
          const glm::vec3 normal = engine::normalAt(mesh, hits[at]);
          row = row + Tally{glm::sqrt(engine::toLinear(colours[at])),
                            glm::vec2(normal.z * normal.z, normal.x * normal.x)};
        }
        sums_[{x + 1, y + 1}] = sums_[{x + 1, y}] + row;
      }
      for (int x = 1; x <= size_.x; ++x)
        sums_[{size_.x + x, y + 1}] = sums_[{size_.x, y + 1}] + sums_[{x, y + 1}];
    }
  }

  /// The packed mean of a box. `centre` and `width` are shares of the picture. Colours and facings have few
  /// bits, so they are rounded up from `dither`, and come out right on average.
  [[nodiscard]] std::int32_t texelAt(glm::vec2 centre, glm::vec2 width, float dither) const {
    const glm::ivec2 samples = glm::clamp(glm::ivec2(width * glm::vec2(size_) + 0.5F), glm::ivec2(1), size_);
    glm::ivec2 low(centre * glm::vec2(size_) + glm::vec2(2 * size_ - samples + 1) / 2.0F);
    low = {low.x % size_.x, std::clamp(low.y - size_.y, 0, size_.y - samples.y)};
    const glm::ivec2 high = low + samples;
    const Tally tally = sums_[high] - sums_[{low.x, high.y}] - sums_[{high.x, low.y}] + sums_[low];
    if (tally.colour.a < 0.5F) return 0;

    const glm::vec3 colour = tally.colour / tally.colour.a;
    const glm::vec2 facing = tally.facing / tally.colour.a;
    return packed<kRedBits>(colour.r, dither) | packed<kGreenBits>(colour.g, dither) |
           packed<kBlueBits>(colour.b, dither) | packed<kOutwardBits>(facing.x, dither) |
           packed<kSidewaysBits>(facing.y, 1 - dither) |
           packed<kCoverBits>(tally.colour.a / static_cast<float>(samples.x * samples.y), 0.5F);
  }

 private:
  glm::ivec2 size_;
  engine::Raster<Tally> sums_;
};

/// Three walls in a row, at a detail that is quick to draw many times.
engine::Mesh runOf(const Shape& wall, float cellSize) {
  constexpr std::size_t kLightEnough = 3000;
  const auto light = std::ranges::find_if(
      wall.lods, [](const engine::Lod& lod) { return lod.mesh.triangleCount() <= kLightEnough; });
  engine::Mesh run;
  for (const float cells : {-1.0F, 0.0F, 1.0F}) {
    engine::Mesh copy = (light == wall.lods.end() ? wall.lods.back() : *light).mesh;
    copy.transform(glm::translate(glm::mat4(1), {cells * cellSize, 0, 0}));
    run.append(copy);
  }
  return run;
}

/// `drift` is how far a ray moves along the wall for each metre across, and `fall` how far it drops for
/// each metre over the ground.
void appendView(const engine::Mesh& run, const engine::Bounds& face, float side, float drift, float fall,
                engine::SurfacePainter& painter, std::vector<std::int32_t>& texels) {
  constexpr float kTexelsInFilter = 1.2F;
  constexpr float kSamplesInFilter = 3;
  // A pixel falls on the wall stretched. The filters are shares of the face, for the finest level.
  const float overGround = std::hypot(1.0F, drift);
  const glm::vec2 stretch(overGround, std::hypot(1.0F, fall * overGround) * face.size().x / face.size().y);
  const glm::vec2 filter = glm::max(kTexelsInFilter * stretch, 1.0F) / static_cast<float>(kViewSide);

  engine::Projection view = engine::Projection::slanted(face, side, {-drift, fall * overGround});
  view.resolution = glm::max(glm::ivec2(kSamplesInFilter / filter), 32);
  const auto hits = view.draw(run);
  const float sampleArea = face.size().x * face.size().y / static_cast<float>(hits.values.size());
  const SummedPicture picture(run, hits, painter.paint(run, hits, std::nullopt, sampleArea), side < 0);
  for (int level = 0; level < kViewLevels; ++level) {
    const int across = kViewSide >> level;
    engine::forEachTexel(glm::ivec2(across), [&](glm::ivec2 at) {
      const float dither = 0.125F + 0.25F * static_cast<float>((2 * at.x + 3 * (at.y % 2)) % 4);
      texels.push_back(picture.texelAt((glm::vec2(at) + 0.5F) / static_cast<float>(across),
                                       filter * static_cast<float>(1 << level), dither));
    });
  }
}

void appendViewsFrom(float side, const engine::Mesh& run, const engine::Bounds& face,
                     engine::SurfacePainter& painter, std::vector<std::int32_t>& texels) {
  const glm::vec3 mirror(1, 1, side);
  for (int slant = 1 - kSlantSteps; slant < kSlantSteps; ++slant) {
    const float drift = static_cast<float>(slant) / static_cast<float>(kSlantSteps - std::abs(slant));
    for (int pitch = 0; pitch < kViewPitches; ++pitch) {
      const float fall = std::tan(std::asin(kLowestPitch + static_cast<float>(pitch) * kPitchStep));
      appendView(run, {face.low * mirror, face.high * mirror}, side, drift, fall, painter, texels);
    }
  }
}

}  // namespace

std::vector<std::int32_t> wallViewsOf(const WallSet& set, const engine::Bounds& face,
                                      engine::SurfacePainter& painter, const engine::Progress& progress) {
  const std::size_t count = set.walls.size() * std::size_t{kWallTexels};
  std::vector<std::int32_t> texels;
  texels.reserve(count);
  for (const WeightedShape& wall : set.walls) {
    const engine::Mesh run = runOf(*wall.shape, set.cellSize);
    for (const float side : {1.0F, -1.0F}) {
      progress(static_cast<double>(texels.size()) / static_cast<double>(count));
      appendViewsFrom(side, run, face, painter, texels);
    }
  }
  return texels;
}

}  // namespace maze
