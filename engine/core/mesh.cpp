#include "engine/core/mesh.hpp"

#include <meshoptimizer.h>

#include <algorithm>

namespace engine {

std::size_t Mesh::triangleCount() const {
  std::size_t count = 0;
  for (const MeshPart& part : parts) count += part.indices.size() / 3;
  return count;
}

double Mesh::area() const {
  double sum = 0;
  for (const MeshPart& part : parts) {
    forEachTriangle(part.indices, [&](VertexIndex a, VertexIndex b, VertexIndex c) {
      sum += glm::length(
          glm::dvec3(areaNormal(vertices[a].position, vertices[b].position, vertices[c].position)));
    });
  }
  return sum / 2;
}

std::vector<glm::vec3> Mesh::positions() const {
  std::vector<glm::vec3> all(vertices.size());
  std::ranges::transform(vertices, all.begin(), &Vertex::position);
  return all;
}

Bounds Mesh::bounds() const {
  Bounds box;
  for (const Vertex& vertex : vertices) box.add(vertex.position);
  return box;
}

bool Mesh::isTextured() const {
  return std::ranges::any_of(parts, [](const MeshPart& part) { return part.material.texture != nullptr; });
}

Shading Mesh::shadingOf(const MeshPart& part) const {
  const auto alike = [this](VertexIndex a, VertexIndex b) {
    return vertices[a].colour == vertices[b].colour &&
           glm::distance(vertices[a].normal, vertices[b].normal) < 1e-3F;
  };
  bool faceted = true;
  forEachTriangle(part.indices, [&](VertexIndex a, VertexIndex b, VertexIndex c) {
    faceted = faceted && alike(a, b) && alike(a, c);
  });
  return faceted ? Shading::Faceted : Shading::Smooth;
}

void Mesh::transform(const glm::mat4& matrix) {
  const glm::dmat3 forNormals = glm::transpose(glm::inverse(glm::dmat3(matrix)));
  for (Vertex& vertex : vertices) {
    vertex.position = matrix * glm::vec4(vertex.position, 1);
    vertex.normal = glm::normalize(forNormals * glm::dvec3(vertex.normal));
  }
}

void Mesh::append(const Mesh& other) {
  const auto base = static_cast<VertexIndex>(vertices.size());
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  for (MeshPart part : other.parts) {
    for (VertexIndex& index : part.indices) index += base;
    parts.push_back(std::move(part));
  }
}

void Mesh::compact() {
  std::erase_if(parts, [](const MeshPart& part) { return part.indices.empty(); });
  std::vector<VertexIndex> used;
  for (const MeshPart& part : parts) used.insert(used.end(), part.indices.begin(), part.indices.end());
  std::vector<VertexIndex> remap(vertices.size());
  std::vector<Vertex> merged(meshopt_generateVertexRemap(remap.data(), used.data(), used.size(),
                                                         vertices.data(), vertices.size(), sizeof(Vertex)));
  meshopt_remapVertexBuffer(merged.data(), vertices.data(), vertices.size(), sizeof(Vertex), remap.data());
  vertices = std::move(merged);
  for (MeshPart& part : parts) {
    for (VertexIndex& index : part.indices) index = remap[index];
  }
}

Mesh makeBox(const Bounds& box, const Material& material) {
  Mesh mesh{{}, {{material, {}}}};
  const auto addFace = [&](glm::vec3 normal, glm::vec3 right) {
    const glm::vec3 down = glm::cross(right, normal);
    const auto first = static_cast<VertexIndex>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0)}) {
      const glm::vec3 corner = normal + (2 * uv.x - 1) * right + (2 * uv.y - 1) * down;
      mesh.vertices.push_back(
          {glm::mix(box.low, box.high, glm::greaterThan(corner, glm::vec3(0))), normal, uv});
    }
    for (const VertexIndex corner : {0U, 1U, 2U, 0U, 2U, 3U}) mesh.parts[0].indices.push_back(first + corner);
  };
  addFace({0, 1, 0}, {1, 0, 0});
  if (box.size().y == 0) return mesh;
  for (const glm::vec3 normal :
       {glm::vec3(0, 0, 1), glm::vec3(0, 0, -1), glm::vec3(1, 0, 0), glm::vec3(-1, 0, 0)}) {
    addFace(normal, {normal.z, 0, -normal.x});
  }
  return mesh;
}

}  // namespace engine
