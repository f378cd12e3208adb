#include "engine/core/facing.hpp"

#include <utility>

#include "engine/core/projection.hpp"

namespace engine {

void mendFacing(Mesh& mesh) {
  // Some backs always show through cracks and where faces coincide.
  constexpr float kTolerated = 0.004F;
  struct Seen {
    float fronts = 0;
    float backs = 0;
  };
  std::vector<Seen> seen(mesh.parts.size());
  const Bounds box = mesh.bounds();
  for (const glm::vec3 side : {glm::vec3(0, 0, 1), {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}}) {
    Projection view = Projection::of(box, side).scattered(64);
    view.cullBackFaces = false;
    for (const SurfaceHit& hit : view.draw(mesh).values) {
      if (hit.part == nullptr) continue;
      Seen& ofPart = seen[static_cast<std::size_t>(hit.part - mesh.parts.data())];
      ++(hit.facesViewer ? ofPart.fronts : ofPart.backs);
    }
  }

  Seen total;
  for (const Seen& ofPart : seen) total = {total.fronts + ofPart.fronts, total.backs + ofPart.backs};
  const bool insideOut = total.backs > 4 * total.fronts;
  if (insideOut) {
    for (Vertex& vertex : mesh.vertices) vertex.normal = -vertex.normal;
  }
  for (std::size_t index = 0; index < seen.size(); ++index) {
    MeshPart& part = mesh.parts[index];
    for (std::size_t first = 0; insideOut && first < part.indices.size(); first += 3) {
      std::swap(part.indices[first + 1], part.indices[first + 2]);
    }
    const float wrong = insideOut ? seen[index].fronts : seen[index].backs;
    part.material.doubleSided =
        part.material.doubleSided || wrong > kTolerated * (seen[index].fronts + seen[index].backs);
  }
}

}  // namespace engine
