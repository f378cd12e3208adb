#include "engine/io/obj_writer.hpp"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <map>

#include "engine/io/buffered_writer.hpp"
#include "engine/io/image_file.hpp"

namespace engine {
namespace {

std::string materialName(const PlacedMeshes::Named& named, std::size_t part) {
  return fmt::format("{}_{}", named.name, part);
}

/// A mesh's text but for its positions, which alone differ between copies with the same turn.
struct ObjTemplate {
  std::vector<std::string> lineEnds;
  std::string rest;

  ObjTemplate(const PlacedMeshes::Named& named, const Placement& placement, bool withMaterials) {
    const Mesh& mesh = *named.mesh;
    const bool coloured = std::ranges::any_of(
        mesh.vertices, [](const Vertex& vertex) { return vertex.colour != glm::vec3(1); });
    for (const Vertex& vertex : mesh.vertices) {
      const glm::vec3 colour = glm::convertLinearToSRGB(vertex.colour);
      const glm::vec3 normal = placement.turned(vertex.normal);
      lineEnds.push_back(coloured ? fmt::format(" {:.3g} {:.3g} {:.3g}\n", colour.r, colour.g, colour.b)
                                  : "\n");
      rest += fmt::format("vt {:.6g} {:.6g}\nvn {:.4g} {:.4g} {:.4g}\n", vertex.uv.x, 1 - vertex.uv.y,
                          normal.x, normal.y, normal.z);
    }
    const auto back = [&](VertexIndex index) { return std::int64_t{index} - std::ssize(mesh.vertices); };
    for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
      if (withMaterials) rest += fmt::format("usemtl {}\n", materialName(named, part));
      forEachTriangle(mesh.parts[part].indices, [&](VertexIndex a, VertexIndex b, VertexIndex c) {
        rest += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", back(a), back(b), back(c));
      });
    }
  }
};

}  // namespace

std::vector<Companion> objCompanions(const PlacedMeshes& scene, const std::string& stem) {
  std::vector<Companion> files;
  std::map<const Image*, std::string> suffixes;
  const auto nameOf = [&](const Image& image) {
    const auto [entry, isNew] = suffixes.try_emplace(&image, fmt::format("-{}.png", suffixes.size() + 1));
    if (isNew) files.push_back({entry->second, encodePng(image)});
    return stem + entry->second;
  };
  std::string library;
  for (const PlacedMeshes::Named& named : scene.meshes) {
    for (std::size_t part = 0; part < named.mesh->parts.size(); ++part) {
      const Material& material = named.mesh->parts[part].material;
      const glm::vec3 colour = glm::convertLinearToSRGB(glm::vec3(material.colour));
      const bool opaque = material.alphaMode == AlphaMode::Opaque;
      library +=
          fmt::format("newmtl {}\nKd {:.4f} {:.4f} {:.4f}\nd {:.4f}\nillum 1\n", materialName(named, part),
                      colour.r, colour.g, colour.b, opaque ? 1 : material.colour.a);
      if (material.texture) library += fmt::format("map_Kd {}\n", nameOf(*material.texture));
      if (material.texture && !opaque) library += fmt::format("map_d {}\n", nameOf(*material.texture));
      if (material.normalMap) library += fmt::format("map_Bump {}\n", nameOf(*material.normalMap));
      library += '\n';
    }
  }
  files.push_back({".mtl", library});
  return files;
}

void writeObj(std::ostream& out, const PlacedMeshes& scene, const std::string& stem) {
  BufferedWriter writer(&out);
  if (!stem.empty()) writer.print(FMT_COMPILE("mtllib {}.mtl\n"), stem);
  std::map<std::pair<MeshId, std::uint8_t>, ObjTemplate> templates;
  scene.forEach([&](const Placement& placement) {
    const PlacedMeshes::Named& named = scene.meshes[placement.mesh];
    const ObjTemplate& text =
        templates.try_emplace({placement.mesh, placement.quarterTurns}, named, placement, !stem.empty())
            .first->second;
    writer.print(FMT_COMPILE("g {}\n"), named.name);
    for (std::size_t index = 0; index < text.lineEnds.size(); ++index) {
      const glm::vec3 position = placement.place(named.mesh->vertices[index]).position;
      writer.print(FMT_COMPILE("v {} {} {}{}"), position.x, position.y, position.z, text.lineEnds[index]);
    }
    writer.write(text.rest);
  });
}

}  // namespace engine
