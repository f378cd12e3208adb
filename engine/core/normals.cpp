#include "engine/core/normals.hpp"

#include <meshoptimizer.h>

#include <numeric>

namespace engine {

std::vector<glm::vec3> creasedNormals(std::span<const glm::vec3> positions,
                                      std::span<const VertexIndex> indices) {
  constexpr double kCreaseCosine = 0.82;          // 35 degrees
  constexpr std::size_t kMostFacesSmoothed = 64;  // the work at a vertex is their square

  std::vector<glm::dvec3> faces(indices.size() / 3);
  for (std::size_t face = 0; face < faces.size(); ++face) {
    faces[face] = glm::normalize(glm::dvec3(areaNormal(
        positions[indices[3 * face]], positions[indices[3 * face + 1]], positions[indices[3 * face + 2]])));
  }
  // The faces at position p are facesAt[starts[p]] up to facesAt[starts[p + 1]].
  std::vector<std::size_t> starts(positions.size() + 1);
  for (const VertexIndex index : indices) ++starts[index];
  std::inclusive_scan(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> facesAt(indices.size());
  for (std::size_t corner = 0; corner < indices.size(); ++corner) {
    facesAt[--starts[indices[corner]]] = static_cast<std::uint32_t>(corner / 3);
  }

  std::vector<glm::vec3> normals(indices.size());
  for (std::size_t corner = 0; corner < indices.size(); ++corner) {
    const glm::dvec3 own = faces[corner / 3];
    const std::size_t first = starts[indices[corner]];
    const std::size_t count = starts[indices[corner] + 1] - first;
    glm::dvec3 sum = count > kMostFacesSmoothed ? own : glm::dvec3(0);
    for (std::size_t other = 0; count <= kMostFacesSmoothed && other < count; ++other) {
      const glm::dvec3 normal = faces[facesAt[first + other]];
      if (glm::dot(normal, own) > kCreaseCosine) sum += normal;
    }
    normals[corner] = glm::normalize(sum) + 0.0;  // turns -0 into 0, so that equal normals have equal bytes
  }
  return normals;
}

std::vector<VertexIndex> weldPositions(std::span<const glm::vec3> positions) {
  std::vector<VertexIndex> firsts(positions.size());
  std::iota(firsts.begin(), firsts.end(), 0U);
  firsts.resize((firsts.size() + 2) / 3 * 3);  // meshoptimizer takes whole triangles
  meshopt_generateShadowIndexBuffer(firsts.data(), firsts.data(), firsts.size(), positions.data(),
                                    positions.size(), sizeof(glm::vec3), sizeof(glm::vec3));
  firsts.resize(positions.size());
  return firsts;
}

}  // namespace engine
