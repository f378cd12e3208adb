#include "engine/core/projection.hpp"

#include <algorithm>
#include <array>

namespace engine {
namespace {

/// Two steady random numbers in [0, 1) for a texel.
glm::vec2 scatterOf(glm::ivec2 at) {
  std::uint32_t bits =
      static_cast<std::uint32_t>(at.x) * 0x9E3779B1U + static_cast<std::uint32_t>(at.y) * 0x85EBCA6BU;
  bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 13U) * 0x297A2D39U;
  return glm::vec2(bits >> 20U, bits >> 8U & 0xFFFU) / 4096.0F;
}

float crossOf(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }

std::array<const Vertex*, 3> cornersOf(const Mesh& mesh, const SurfaceHit& hit) {
  const VertexIndex* indices = &hit.part->indices[hit.firstIndex];
  return {&mesh.vertices[indices[0]], &mesh.vertices[indices[1]], &mesh.vertices[indices[2]]};
}

template <class Value>
Value attributeAt(const Mesh& mesh, const SurfaceHit& hit, Value Vertex::*attribute) {
  const auto [a, b, c] = cornersOf(mesh, hit);
  return (1 - hit.weights.x - hit.weights.y) * a->*attribute + hit.weights.x * b->*attribute +
         hit.weights.y * c->*attribute;
}

glm::vec2 uvAt(const Mesh& mesh, const SurfaceHit& hit) {
  const glm::vec2 uv = attributeAt(mesh, hit, &Vertex::uv);
  return hit.part->material.repeats ? uv : glm::clamp(uv, 0.0F, 0.99999F);
}

bool passesAlpha(const Mesh& mesh, const SurfaceHit& hit, glm::ivec2 at) {
  const Material& material = hit.part->material;
  if (material.alphaMode == AlphaMode::Opaque) return true;
  const float alpha =
      material.colour.a * (material.texture ? toLinear(material.texture->sample(uvAt(mesh, hit))).a : 1);
  return alpha >= (material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : scatterOf(at + 77).x);
}

/// `corners` are in texels. `hit` names the triangle.
void drawTriangle(const Mesh& mesh, const std::array<glm::vec3, 3>& corners, SurfaceHit hit, bool jitter,
                  Raster<SurfaceHit>& hits) {
  constexpr float kEdgeSlack = -1e-5F;  // rounding must not open a crack between two triangles
  const glm::vec3 a = corners[0];
  const glm::vec3 b = corners[1];
  const glm::vec3 c = corners[2];
  const glm::vec3 ab = b - a;
  const glm::vec3 ac = c - a;
  const float perArea = 1 / crossOf(ab, ac);
  const glm::vec2 limit(hits.size);
  const glm::ivec2 first(glm::clamp(glm::vec2(glm::min(a, glm::min(b, c))), glm::vec2(0), limit));
  const glm::ivec2 last(glm::clamp(glm::vec2(glm::max(a, glm::max(b, c))) + 1.0F, glm::vec2(0), limit));
  forEachTexel(last - first, [&](glm::ivec2 offset) {
    const glm::ivec2 at = first + offset;
    const glm::vec2 point = glm::vec2(at) + (jitter ? scatterOf(at) : glm::vec2(0.5F)) - glm::vec2(a);
    hit.weights = glm::vec2(crossOf(point, ac), crossOf(ab, point)) * perArea;
    if (!(std::min({hit.weights.x, hit.weights.y, 1 - hit.weights.x - hit.weights.y}) >= kEdgeSlack)) return;
    hit.height = a.z + hit.weights.x * ab.z + hit.weights.y * ac.z;
    if (hit.height > hits[at].height && passesAlpha(mesh, hit, at)) hits[at] = hit;
  });
}

}  // namespace

Projection Projection::of(const Bounds& box, glm::vec3 side) {
  const glm::vec3 right = side.y == 0 ? glm::vec3(side.z, 0, -side.x) : glm::vec3(1, 0, 0);
  const glm::vec3 size = glm::max(box.size(), 1e-6F * glm::length(box.size()));
  const glm::mat3 rows(right / size, glm::cross(right, side) / size, side);
  Projection projection{glm::mat4x3(glm::transpose(rows))};
  projection.matrix[3] = glm::vec3(0.5F, 0.5F, 0) - box.centre() * rows * glm::vec3(1, 1, 0);
  return projection;
}

Projection Projection::slanted(const Bounds& rectangle, float side, glm::vec2 slant) {
  Projection view = of(rectangle, {0, 0, side});
  const glm::vec3 shear = side * (slant.x * view.matrix[0] + slant.y * view.matrix[1]);
  view.matrix[2] -= shear;
  view.matrix[3] += shear * rectangle.low.z;
  return view;
}

Projection Projection::scattered(int samples) const {
  Projection view = *this;
  view.resolution = glm::ivec2(samples);
  view.jitter = true;
  return view;
}

Raster<SurfaceHit> Projection::draw(const Mesh& mesh) const {
  std::vector<glm::vec3> points;
  points.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) {
    points.push_back(matrix * glm::vec4(vertex.position, 1) * glm::vec3(resolution, 1));
  }
  Raster<SurfaceHit> hits(resolution);
  for (const MeshPart& part : mesh.parts) {
    if (opaqueOnly && part.material.alphaMode == AlphaMode::Blend) continue;
    const bool culls = cullBackFaces && !part.material.drawsBacks();
    std::uint32_t firstIndex = 0;
    forEachTriangle(part.indices, [&](VertexIndex a, VertexIndex b, VertexIndex c) {
      const float winding = crossOf(points[b] - points[a], points[c] - points[a]);  // v runs downwards
      if (winding < 0 || (winding > 0 && !culls)) {
        drawTriangle(mesh, {points[a], points[b], points[c]},
                     {.part = &part, .firstIndex = firstIndex, .facesViewer = winding < 0}, jitter, hits);
      }
      firstIndex += 3;
    });
  }
  return hits;
}

float coverOf(const Raster<SurfaceHit>& hits) {
  const auto count =
      std::ranges::count_if(hits.values, [](const SurfaceHit& hit) { return hit.part != nullptr; });
  return static_cast<float>(count) / static_cast<float>(hits.values.size());
}

glm::vec3 normalAt(const Mesh& mesh, const SurfaceHit& hit) {
  return attributeAt(mesh, hit, &Vertex::normal) * (hit.facesViewer ? 1.0F : -1.0F);
}

Image reliefAt(const Mesh& mesh, const Raster<SurfaceHit>& hits, glm::vec3 towardsViewer) {
  Image image(hits.size);
  forEachTexel(hits.size, [&](glm::ivec2 at) {
    const SurfaceHit& hit = hits[at];
    const glm::vec3 normal = hit.part == nullptr ? towardsViewer : normalAt(mesh, hit);
    image[at] = Pixel(glm::clamp((normal - towardsViewer) * 127.5F + 128.0F, 0.0F, 255.0F), 255);
  });
  return image;
}

const Image& SurfacePainter::reducedTo(const std::shared_ptr<const Image>& texture, float uvArea) {
  auto chain = std::ranges::find(chains_, texture, &MipChain::full);
  if (chain == chains_.end()) chain = chains_.insert(chain, {texture, {}});
  const Image* image = texture.get();
  for (std::size_t level = 0;
       image->values.size() > 1 && uvArea * static_cast<float>(image->values.size()) > 3; ++level) {
    if (level == chain->reduced.size()) chain->reduced.push_back(halved(*image));
    image = &chain->reduced[level];
  }
  return *image;
}

Image SurfacePainter::paint(const Mesh& mesh, const Raster<SurfaceHit>& hits,
                            std::optional<glm::vec3> towardsLight, float texelArea) {
  Image image(hits.size, Pixel(0));
  SurfaceHit previous;
  const Image* texture = nullptr;
  forEachTexel(hits.size, [&](glm::ivec2 at) {
    const SurfaceHit& hit = hits[at];
    if (hit.part == nullptr) return;
    const Material& material = hit.part->material;
    glm::vec3 colour = glm::vec3(material.colour) * attributeAt(mesh, hit, &Vertex::colour);
    if (material.texture) {
      if (hit.part != previous.part || hit.firstIndex != previous.firstIndex) {
        const auto [a, b, c] = cornersOf(mesh, hit);
        const float uvPerArea = std::abs(crossOf(b->uv - a->uv, c->uv - a->uv)) /
                                glm::length(areaNormal(a->position, b->position, c->position));
        texture = &reducedTo(material.texture, uvPerArea * texelArea);
        previous = hit;
      }
      colour *= glm::vec3(toLinear(texture->sample(uvAt(mesh, hit))));
    }
    if (towardsLight) colour *= 0.4F + 0.6F * std::abs(glm::dot(normalAt(mesh, hit), *towardsLight));
    image[at] = toPixel({colour, 1});
  });
  fillTransparent(image);
  return image;
}

}  // namespace engine
