#include "engine/core/lod_chain.hpp"

#include <meshoptimizer.h>

#include <algorithm>

#include "engine/core/normals.hpp"

namespace engine {
namespace {

/// Each level aims at this share of the triangles of the one before, and is kept only below the second.
constexpr double kAimedShare = 0.25;
constexpr double kWorthwhileShare = 0.7;

bool isWorthwhile(std::size_t count, std::size_t before) {
  return count > 0 && static_cast<double>(count) <= kWorthwhileShare * static_cast<double>(before);
}

enum class Method : std::uint8_t { KeepBorders, Careful, Sloppy };

/// Simplifies `indices` in place, straying no more than `limit`, and returns how far it did.
float simplify(std::vector<VertexIndex>& indices, const std::vector<glm::vec3>& positions, float limit,
               Method method) {
  const float* points = &positions.front().x;
  const float scale = meshopt_simplifyScale(points, positions.size(), sizeof(glm::vec3));
  const auto target = static_cast<std::size_t>(static_cast<double>(indices.size()) * kAimedShare) / 3 * 3;
  std::vector<VertexIndex> fewer(indices.size());
  float error = 0;
  fewer.resize(
      method == Method::Sloppy
          ? meshopt_simplifySloppy(fewer.data(), indices.data(), indices.size(), points, positions.size(),
                                   sizeof(glm::vec3), target, limit / scale, &error)
          : meshopt_simplify(fewer.data(), indices.data(), indices.size(), points, positions.size(),
                             sizeof(glm::vec3), target, limit / scale,
                             method == Method::KeepBorders ? unsigned{meshopt_SimplifyLockBorder} : 0U,
                             &error));
  indices = std::move(fewer);
  return error * scale;
}

/// Simplifies each part on vertices of its own, so that many parts cost no more than one.
Lod withOwnMaterials(const Lod& finer, float limit) {
  Lod coarser;
  std::vector<VertexIndex> renumbered(finer.mesh.vertices.size(), ~0U);
  for (const MeshPart& part : finer.mesh.parts) {
    Mesh alone{{}, {part}};
    for (VertexIndex& index : alone.parts[0].indices) {
      if (renumbered[index] == ~0U) {
        renumbered[index] = static_cast<VertexIndex>(alone.vertices.size());
        alone.vertices.push_back(finer.mesh.vertices[index]);
      }
      index = renumbered[index];
    }
    for (const VertexIndex index : part.indices) renumbered[index] = ~0U;
    const Method method = finer.mesh.parts.size() > 1 ? Method::KeepBorders : Method::Careful;
    coarser.error =
        std::max(coarser.error, simplify(alone.parts[0].indices, alone.positions(), limit, method));
    coarser.mesh.append(alone);
  }
  coarser.mesh.compact();
  coarser.error = std::hypot(coarser.error, finer.error);
  return coarser;
}

Lod withBareShape(const Lod& finer, const Impostor& impostor, float limit, Method method) {
  std::vector<glm::vec3> positions = finer.mesh.positions();
  const std::vector<VertexIndex> welded = weldPositions(positions);
  std::vector<VertexIndex> indices;
  bool doubleSided = method == Method::Sloppy;  // which turns faces over
  for (const MeshPart& part : finer.mesh.parts) {
    for (const VertexIndex index : part.indices) indices.push_back(welded[index]);
    doubleSided = doubleSided || part.material.drawsBacks();
  }
  // meshoptimizer takes two vertices in one place for a seam that must stay, even if one is not used.
  positions.resize(meshopt_optimizeVertexFetch(positions.data(), indices.data(), indices.size(),
                                               positions.data(), positions.size(), sizeof(glm::vec3)));
  // Flat pictures lose the light on the relief, and blur bars, so it looks further off than its shape is.
  const float weight = impostor.hasHoles() ? 3 : 1.5F;
  const float error = weight * simplify(indices, positions, limit / weight, method);
  if (!isWorthwhile(indices.size() / 3, finer.mesh.triangleCount())) return {};
  Lod coarser{impostor.paint(positions, indices),
              std::max(std::hypot(finer.error, error), impostor.texelSize)};
  for (MeshPart& part : coarser.mesh.parts) part.material.doubleSided = doubleSided;
  return coarser;
}

float frontCover(const Mesh& mesh, const Impostor& impostor) {
  const bool flat = impostor.box.size().y == 0;
  const Projection view = Projection::of(impostor.frame, flat ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1));
  return coverOf(view.scattered(64).draw(mesh));
}

}  // namespace

LodChain buildLodChain(Mesh mesh, const Impostor& impostor, const Progress& progress) {
  constexpr std::size_t kFewEnough = 24;
  // Above this, fewer triangles matter more than cover.
  constexpr std::size_t kTooHeavy = 2000;

  LodChain chain;
  chain.push_back({std::move(mesh), 0});
  if (chain[0].mesh.triangleCount() <= kFewEnough) return chain;
  // A solid box is painted with the relief that it flattens, so it looks truer than its shape is. That
  // is worth drawing on only where it saves many triangles.
  const float forgiven = impostor.hasHoles() || chain[0].mesh.triangleCount() < 100 ? 1 : 0.65F;
  Lod box{impostor.boxMesh(), std::max(forgiven * impostor.boxError, impostor.texelSize)};
  const float cover = frontCover(chain[0].mesh, impostor);
  const auto triangles = [&] { return chain.back().mesh.triangleCount(); };
  // Bars thinner than the error would vanish, and a fence with them, so a level must keep its cover.
  const auto accept = [&](Lod level) {
    progress(1 - 1.0 / static_cast<double>(chain.size()));
    if (!isWorthwhile(level.mesh.triangleCount(), triangles())) return false;
    if (std::abs(frontCover(level.mesh, impostor) - cover) > 0.05F * cover && triangles() <= kTooHeavy)
      return false;
    chain.push_back(std::move(level));
    return true;
  };
  // Adds levels while `step(how far it may stray)` does, and the error is below `ceiling`.
  const auto extend = [&](float ceiling, const auto& step) {
    while (triangles() > kFewEnough && chain.size() + 1 < kMaxLods && chain.back().error < ceiling &&
           step(std::sqrt(ceiling * ceiling - chain.back().error * chain.back().error))) {
    }
  };

  // Much past a texel, the impostor's pictures are as true as the materials, whose seams waste the error.
  extend(std::min(box.error, 1.5F * impostor.texelSize),
         [&](float limit) { return accept(withOwnMaterials(chain.back(), limit)); });
  extend(box.error, [&](float limit) {
    return accept(withBareShape(chain.back(), impostor, limit, Method::Careful)) ||
           accept(withBareShape(chain.back(), impostor, limit, Method::Sloppy));
  });
  box.error = std::max(box.error, chain.back().error);
  if (isWorthwhile(box.mesh.triangleCount(), triangles())) chain.push_back(std::move(box));
  return chain;
}

}  // namespace engine
