#include "engine/io/glb_writer.hpp"

#include <algorithm>

#include "engine/io/glb_document.hpp"

namespace engine {
namespace {

/// Visits the copies that one set of vertices holds.
using Copies = std::function<void(const PlacedMeshes::Visitor&)>;

Copies copiesOf(const PlacedMeshes& scene, MeshId mesh) {
  return [&scene, mesh](const PlacedMeshes::Visitor& visit) {
    scene.forEach([&](const Placement& placement) {
      if (placement.mesh == mesh) visit(placement);
    });
  };
}

/// glTF wants these with a normal map: the way that u grows, and in w the handedness.
std::vector<glm::vec4> tangentsOf(const Mesh& mesh) {
  std::vector<glm::mat2x3> sums(mesh.vertices.size(), glm::mat2x3(0));
  for (const MeshPart& part : mesh.parts) {
    forEachTriangle(part.indices, [&](VertexIndex a, VertexIndex b, VertexIndex c) {
      const std::vector<Vertex>& at = mesh.vertices;
      const glm::mat2 uvs(at[b].uv - at[a].uv, at[c].uv - at[a].uv);
      if (std::abs(glm::determinant(uvs)) < 1e-12F) return;
      const glm::mat2x3 along =
          glm::mat2x3(at[b].position - at[a].position, at[c].position - at[a].position) * glm::inverse(uvs);
      for (const VertexIndex corner : {a, b, c}) sums[corner] += along;
    });
  }
  std::vector<glm::vec4> tangents;
  for (std::size_t index = 0; index < sums.size(); ++index) {
    const glm::vec3 normal = mesh.vertices[index].normal;
    glm::vec3 up = glm::cross(normal, sums[index][0]);
    if (!std::isnormal(glm::dot(up, up)))
      up = glm::cross(normal, std::abs(normal.x) < 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0));
    tangents.emplace_back(glm::normalize(glm::cross(glm::normalize(up), normal)),
                          glm::dot(up, sums[index][1]) > 0 ? -1 : 1);
  }
  return tangents;
}

/// Appends a primitive for each part of the mesh, holding all of `copies`.
void addPrimitives(GlbDocument& document, const PlacedMeshes::Named& named, const Copies& copies,
                   nlohmann::json& primitives) {
  const Mesh& mesh = *named.mesh;
  Bounds bounds;
  std::size_t count = 0;
  copies([&](const Placement& placement) {
    for (const Vertex& vertex : mesh.vertices) bounds.add(placement.place(vertex).position);
    ++count;
  });
  const std::size_t vertices = count * mesh.vertices.size();
  nlohmann::json attributes = document.addVertices(vertices, bounds, [&mesh, copies](BufferedWriter& writer) {
    copies([&](const Placement& placement) {
      for (const Vertex& vertex : mesh.vertices) writer.writeBytesOf(placement.place(vertex));
    });
  });
  if (std::ranges::any_of(mesh.parts,
                          [](const MeshPart& part) { return part.material.normalMap != nullptr; })) {
    const auto produce = [copies, tangents = tangentsOf(mesh)](BufferedWriter& writer) {
      copies([&](const Placement& placement) {
        for (const glm::vec4 tangent : tangents)
          writer.writeBytesOf(glm::vec4(placement.turned(tangent), tangent.w));
      });
    };
    attributes["TANGENT"] = document.addVectors(vertices, 4, produce, true);
  }
  for (const MeshPart& part : mesh.parts) {
    const auto produce = [&part, vertices, stride = mesh.vertices.size()](BufferedWriter& writer) {
      for (std::size_t base = 0; base < vertices; base += stride) {
        for (const VertexIndex index : part.indices)
          writer.writeBytesOf(static_cast<VertexIndex>(base + index));
      }
    };
    const auto indices = document.addIndices(count * part.indices.size(), produce);
    const auto material =
        document.addMaterial(fmt::format("{}_{}", named.name, &part - mesh.parts.data()), part.material);
    primitives.push_back({{"attributes", attributes}, {"indices", indices}, {"material", material}});
  }
}

nlohmann::json instancingOf(GlbDocument& document, const Copies& copies, std::size_t count) {
  const auto accessor = [&](std::size_t components, auto valueOf) {
    const auto produce = [copies, valueOf](BufferedWriter& writer) {
      copies([&](const Placement& placement) { writer.writeBytesOf(valueOf(placement)); });
    };
    return document.addVectors(count, components, produce, false);
  };
  return {{"attributes",
           {{"TRANSLATION",
             accessor(3, [](const Placement& placement) { return glm::vec3(placement.position); })},
            {"ROTATION", accessor(4, [](const Placement& placement) { return placement.quaternion(); })},
            {"SCALE", accessor(3, [](const Placement& placement) { return placement.scale; })}}}};
}

void writeNode(BufferedWriter& writer, const Placement& placement, GlbDocument::Index mesh) {
  const glm::vec3 at = placement.position;
  const glm::vec4 turn = placement.quaternion();
  const glm::vec3 scale = placement.scale;
  writer.print(FMT_COMPILE(",{{\"mesh\":{},\"translation\":[{},{},{}]"), mesh, at.x, at.y, at.z);
  if (placement.quarterTurns != 0) writer.print(FMT_COMPILE(",\"rotation\":[0,{},0,{}]"), turn.y, turn.w);
  if (scale != glm::vec3(1)) writer.print(FMT_COMPILE(",\"scale\":[{},{},{}]"), scale.x, scale.y, scale.z);
  writer.write("}");
}

}  // namespace

void writeGlb(std::ostream& out, const PlacedMeshes& scene, GlbStyle style) {
  const std::string instancing = "EXT_mesh_gpu_instancing";
  std::vector<std::size_t> counts(scene.meshes.size());
  std::size_t total = 0;
  scene.forEach([&](const Placement& placement) {
    ++counts[placement.mesh];
    ++total;
  });

  GlbDocument document;
  std::vector<GlbDocument::Index> meshIndices(scene.meshes.size());
  nlohmann::json merged;
  std::vector<nlohmann::json> nodes;
  for (std::size_t id = 0; id < scene.meshes.size(); ++id) {
    if (counts[id] == 0) continue;
    const PlacedMeshes::Named& named = scene.meshes[id];
    const Copies copies = copiesOf(scene, static_cast<MeshId>(id));
    if (style == GlbStyle::Merged) {
      addPrimitives(document, named, copies, merged);
      continue;
    }
    nlohmann::json primitives;
    addPrimitives(
        document, named, [](const PlacedMeshes::Visitor& visit) { visit({}); }, primitives);
    meshIndices[id] = document.add("meshes", {{"name", named.name}, {"primitives", primitives}});
    if (style == GlbStyle::Instanced) {
      nodes.push_back({{"name", named.name},
                       {"mesh", meshIndices[id]},
                       {"extensions", {{instancing, instancingOf(document, copies, counts[id])}}}});
    }
  }
  if (style == GlbStyle::Instanced) document.requireExtension(instancing);
  if (style == GlbStyle::Merged)
    nodes.push_back({{"mesh", document.add("meshes", {{"name", "maze"}, {"primitives", merged}})}});

  document.write(out, style == GlbStyle::Nodes ? total : nodes.size(), [&](BufferedWriter& writer) {
    for (const nlohmann::json& node : nodes) writer.write("," + node.dump());
    if (style != GlbStyle::Nodes) return;
    scene.forEach(
        [&](const Placement& placement) { writeNode(writer, placement, meshIndices[placement.mesh]); });
  });
}

}  // namespace engine
