#include "engine/io/raw_model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "engine/core/normals.hpp"
#include "engine/io/text.hpp"

namespace engine {
namespace {

/// Of the positions that faces use: loose points must not move the pivot.
glm::dvec3 centreOf(const RawModel& raw) {
  glm::dvec3 low(std::numeric_limits<double>::max());
  glm::dvec3 high = -low;
  for (const RawModel::Triangle& triangle : raw.triangles) {
    for (const RawModel::Corner& corner : triangle.corners) {
      low = glm::min(low, raw.positions[corner.position]);
      high = glm::max(high, raw.positions[corner.position]);
    }
  }
  if (!(glm::distance(low, high) < 1e12)) throw FormatError("the model is more than 1e12 units across");
  return low + (high - low) / 2.0;
}

/// Keeps the first of the faces that have the same corners, unless they are the two sides of a sheet with
/// a material each. Drops faces with no area.
void dropNeedlessFaces(RawModel& raw, const std::vector<glm::vec3>& positions,
                       const std::vector<VertexIndex>& welded) {
  struct Face {
    std::array<VertexIndex, 3> sorted;
    std::uint32_t number;
    bool even;
  };
  std::vector<Face> faces;
  faces.reserve(raw.triangles.size());
  for (std::uint32_t number = 0; number < raw.triangles.size(); ++number) {
    std::array<VertexIndex, 3> corners{};
    std::ranges::transform(raw.triangles[number].corners, corners.begin(),
                           [&](const RawModel::Corner& corner) { return welded[corner.position]; });
    const auto [a, b, c] = corners;
    if (areaNormal(positions[a], positions[b], positions[c]) == glm::vec3(0)) continue;
    std::ranges::sort(corners);
    faces.push_back({corners, number, int{a < b} + int{b < c} + int{c < a} == 2});
  }
  std::ranges::sort(faces, [](const Face& a, const Face& b) {
    return std::tie(a.sorted[0], a.sorted[1], a.sorted[2], a.number) <
           std::tie(b.sorted[0], b.sorted[1], b.sorted[2], b.number);
  });

  std::vector<bool> kept(raw.triangles.size());
  const Face* first = nullptr;
  for (const Face& face : faces) {
    if (first == nullptr || first->sorted != face.sorted) first = &face;
    const RawModel::Index surface = raw.triangles[first->number].surface;
    const bool isBack = face.even != first->even;
    const bool hasOwnLook = raw.surfaces[raw.triangles[face.number].surface].material.colour !=
                                raw.surfaces[surface].material.colour ||
                            raw.surfaces[raw.triangles[face.number].surface].material.texture !=
                                raw.surfaces[surface].material.texture;
    kept[face.number] = first == &face || (isBack && hasOwnLook);
    if (isBack && !hasOwnLook) raw.surfaces[surface].material.doubleSided = true;
  }
  std::size_t count = 0;
  for (std::size_t number = 0; number < kept.size(); ++number) {
    if (kept[number]) raw.triangles[count++] = raw.triangles[number];
  }
  raw.triangles.resize(count);
}

bool hasNormal(const RawModel& raw, const RawModel::Corner& corner) {
  return corner.normal < raw.normals.size() &&
         std::isnormal(glm::dot(raw.normals[corner.normal], raw.normals[corner.normal]));
}

bool hasUv(const RawModel& raw, const RawModel::Corner& corner) {
  return corner.uv < raw.uvs.size() && glm::length(raw.uvs[corner.uv]) < 1e9F;
}

/// One for each corner of each triangle; or none, if the file gives them all.
std::vector<glm::vec3> missingNormals(const RawModel& raw, const std::vector<glm::vec3>& positions,
                                      const std::vector<VertexIndex>& welded) {
  std::vector<VertexIndex> indices;
  bool complete = true;
  for (const RawModel::Triangle& triangle : raw.triangles) {
    for (const RawModel::Corner& corner : triangle.corners) {
      indices.push_back(welded[corner.position]);
      complete = complete && hasNormal(raw, corner);
    }
  }
  return complete ? std::vector<glm::vec3>() : creasedNormals(positions, indices);
}

Mesh assemble(const RawModel& raw, const std::vector<glm::vec3>& positions,
              const std::vector<glm::vec3>& computed) {
  Mesh mesh;
  for (const RawModel::Surface& surface : raw.surfaces) mesh.parts.push_back({surface.material, {}});
  mesh.vertices.reserve(3 * raw.triangles.size());
  for (const auto& [corners, surface] : raw.triangles) {
    const std::size_t first = mesh.vertices.size();
    glm::vec3 leaning(0);
    for (const RawModel::Corner& corner : corners) {
      const glm::vec3 normal = hasNormal(raw, corner) ? glm::normalize(raw.normals[corner.normal])
                                                      : computed[mesh.vertices.size()];
      leaning += normal;
      mesh.parts[surface].indices.push_back(static_cast<VertexIndex>(mesh.vertices.size()));
      mesh.vertices.push_back(
          {positions[corner.position], normal,
           hasUv(raw, corner) ? raw.surfaces[surface].uvTransform * glm::vec3(raw.uvs[corner.uv], 1)
                              : glm::vec2(0),
           corner.position < raw.colours.size() ? raw.colours[corner.position] : glm::vec3(1)});
    }
    // Normals follow the winding from here on, so that turning a face over turns both.
    const std::span face(&mesh.vertices[first], 3);
    if (glm::dot(leaning, areaNormal(face[0].position, face[1].position, face[2].position)) < 0) {
      for (Vertex& vertex : face) vertex.normal = 0.0F - vertex.normal;
    }
  }
  return mesh;
}

/// A texture without UVs would paint its corner pixel everywhere; its mean colour is the better guess.
void dropUnmappedTextures(RawModel& raw, ImportContext& context) {
  std::vector<bool> used(raw.surfaces.size());
  std::vector<bool> mapped(raw.surfaces.size());
  for (const RawModel::Triangle& triangle : raw.triangles) {
    used[triangle.surface] = true;
    if (hasUv(raw, triangle.corners[0])) mapped[triangle.surface] = true;
  }
  for (std::size_t index = 0; index < raw.surfaces.size(); ++index) {
    Material& material = raw.surfaces[index].material;
    if (!used[index] || mapped[index]) continue;
    material.normalMap = nullptr;
    if (!material.texture) continue;
    context.warn("a material has a texture, but its faces have no UVs; the texture's mean colour is used");
    material.colour *= glm::vec4(glm::vec3(meanColour(*material.texture, material.texture->size.y)), 1);
    material.texture = nullptr;
    settleAlphaMode(material);
  }
}

}  // namespace

void RawModel::checkRoomFor(std::size_t moreTriangles) const {
  if (triangles.size() + moreTriangles > kMaxTriangles) {
    throw FormatError(fmt::format("the model has more than the limit of {} triangles", kMaxTriangles));
  }
}

Model finishModel(RawModel raw, ImportContext& context, const Progress& progress) {
  if (raw.triangles.empty()) throw FormatError("the file has no faces");
  Model model;
  model.origin = centreOf(raw);
  std::vector<glm::vec3> positions;
  positions.reserve(raw.positions.size());
  for (const glm::dvec3& position : raw.positions)
    positions.emplace_back(glm::clamp(position - model.origin, -1e12, 1e12));
  const std::vector<VertexIndex> welded = weldPositions(positions);
  dropNeedlessFaces(raw, positions, welded);
  if (raw.triangles.empty()) throw FormatError("none of the faces has any area");
  progress(0.4);
  dropUnmappedTextures(raw, context);
  model.mesh = assemble(raw, positions, missingNormals(raw, positions, welded));
  progress(0.7);
  model.mesh.compact();
  model.warnings = std::move(context.warnings);
  return model;
}

}  // namespace engine
