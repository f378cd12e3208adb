#include "engine/core/facing.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/projection.hpp"

namespace engine {
namespace {

struct Seen {
  float fronts = 0;
  float backs = 0;

  [[nodiscard]] bool moreBacksThan(float share) const { return backs > share * (fronts + backs); }
};

/// The samples that fall on each part.
std::vector<Seen> seenIn(const std::vector<Projection>& views, const Mesh& mesh) {
  std::vector<Seen> seen(mesh.parts.size());
  for (Projection view : views) {
    view.cullBackFaces = false;
    for (const SurfaceHit& hit : view.draw(mesh).values) {
      if (hit.part == nullptr) continue;
      Seen& ofPart = seen[static_cast<std::size_t>(hit.part - mesh.parts.data())];
      ++(hit.facesViewer ? ofPart.fronts : ofPart.backs);
    }
  }
  return seen;
}

std::vector<Projection> squareViewsOf(const Bounds& box) {
  std::vector<Projection> views;
  for (const glm::vec3 side : {glm::vec3(0, 0, 1), {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}})
    views.push_back(Projection::of(box, side).scattered(64));
  return views;
}

/// Also from below, though not through the ground.
std::vector<Projection> slantedViewsOf(const Bounds& box) {
  std::vector<Projection> views;
  for (const float side : {1.0F, -1.0F}) {
    for (const glm::vec2 slant : {glm::vec2(3, 0.3F), {-3, 0.3F}, {1, 2}, {-1, 2}, {1, -1.5F}, {-1, -1.5F}}) {
      const glm::vec2 shift = slant * box.size().z;
      const float near = side > 0 ? box.high.z : box.low.z;
      const Bounds window{{box.low.x + std::min(shift.x, 0.0F), box.low.y, near},
                          {glm::vec2(box.high) + glm::max(shift, 0.0F), near}};
      views.push_back(Projection::slanted(window, side, slant).scattered(96));
    }
  }
  return views;
}

void turnInsideOut(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) vertex.normal = -vertex.normal;
  for (MeshPart& part : mesh.parts) {
    for (std::size_t first = 0; first < part.indices.size(); first += 3)
      std::swap(part.indices[first + 1], part.indices[first + 2]);
  }
}

}  // namespace

void mendFacing(Mesh& mesh) {
  // Some backs always show through cracks and where faces coincide.
  constexpr float kTolerated = 0.004F;
  // A file that asks for backs is overruled only by what rounding at the edges explains.
  constexpr float kRounding = 0.0001F;
  const Bounds box = mesh.bounds();
  std::vector<Seen> seen = seenIn(squareViewsOf(box), mesh);
  Seen total;
  for (const Seen& ofPart : seen) total = {total.fronts + ofPart.fronts, total.backs + ofPart.backs};
  if (total.backs > 4 * total.fronts) {
    turnInsideOut(mesh);
    for (Seen& ofPart : seen) std::swap(ofPart.fronts, ofPart.backs);
  }

  std::vector<Seen> atASlant;
  for (std::size_t index = 0; index < seen.size(); ++index) {
    Material& material = mesh.parts[index].material;
    if (seen[index].moreBacksThan(kTolerated)) material.doubleSided = true;
    if (!material.doubleSided || material.alphaMode != AlphaMode::Opaque ||
        seen[index].moreBacksThan(kRounding))
      continue;
    if (atASlant.empty()) atASlant = seenIn(slantedViewsOf(box), mesh);
    material.backsHidden = atASlant[index].fronts > 0 && !atASlant[index].moreBacksThan(kRounding);
  }
}

}  // namespace engine
