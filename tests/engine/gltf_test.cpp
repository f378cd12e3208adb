#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "engine/io/disk_files.hpp"
#include "engine/io/glb_writer.hpp"
#include "engine/io/model.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"

namespace engine {
namespace {

/// One textured triangle, with its buffer and image in files beside it.
class Gltf : public testing::Test {
 protected:
  Model load() {
    scratch.write("data.bin", {reinterpret_cast<const char*>(floats.data()), floats.size() * sizeof(float)});
    scratch.write("red paint.png", support::checkerPng({255, 0, 0, 255}, Pixel(0)));
    DiskFiles disk;
    return loadModel(scratch.write("piece.gltf", document.dump()), disk);
  }
  std::string error() {
    return support::errorOf([this] { load(); });
  }

  support::Scratch scratch;
  std::vector<float> floats{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1};
  nlohmann::json document = nlohmann::json::parse(R"({
    "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 1, 1], "baseColorTexture": {"index": 0}}}],
    "textures": [{"source": 0}], "images": [{"uri": "red%20paint.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}],
    "bufferViews": [{"buffer": 0, "byteLength": 60}], "buffers": [{"uri": "data.bin", "byteLength": 60}]})");
};

TEST_F(Gltf, ReadsExternalFiles) {
  const Model model = load();
  EXPECT_DOUBLE_EQ(model.mesh.area(), 0.5);
  EXPECT_TRUE(model.mesh.isTextured());
  EXPECT_EQ(model.mesh.parts[0].material.colour, glm::vec4(1, 0.5, 1, 1));
  EXPECT_EQ(model.mesh.parts[0].material.alphaMode, AlphaMode::Opaque);
}

TEST_F(Gltf, AppliesNestedTransformsAndKeepsMirroredFacesOutwards) {
  document["nodes"] = nlohmann::json::parse(
      R"([{"children": [1], "translation": [10, 0, 0]}, {"mesh": 0, "scale": [-2, 4, 1]}])");
  const Model model = load();
  EXPECT_EQ(model.origin, glm::dvec3(9, 2, 0));
  EXPECT_EQ(model.mesh.vertices[0].normal, glm::vec3(0, 0, 1));
}

TEST_F(Gltf, TakesAlphaModeSidesColoursAndNormalMap) {
  document["materials"][0].update({{"alphaMode", "MASK"},
                                   {"alphaCutoff", 0.25},
                                   {"doubleSided", true},
                                   {"normalTexture", {{"index", 0}}}});
  document["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = 0;
  const Mesh mesh = load().mesh;
  const Material& material = mesh.parts[0].material;
  EXPECT_EQ(material.alphaMode, AlphaMode::Cutout);
  EXPECT_EQ(material.alphaCutoff, 0.25F);
  EXPECT_TRUE(material.doubleSided && material.normalMap);
  EXPECT_EQ(mesh.vertices[1].colour, glm::vec3(1, 0, 0));
}

TEST_F(Gltf, AppliesTextureTransform) {
  document["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
          ["KHR_texture_transform"] = {{"offset", {0.5, 0.25}}, {"scale", {2, 3}}};
  EXPECT_EQ(load().mesh.vertices[1].uv, glm::vec2(2.5, 0.25));
}

TEST_F(Gltf, WarnsOfAMissingImage) {
  document["images"][0]["uri"] = "gone.png";
  EXPECT_THAT(load().warnings, testing::ElementsAre(testing::HasSubstr("gone.png")));
}

TEST_F(Gltf, RefusesARequiredExtensionByName) {
  document["extensionsRequired"] = {"KHR_draco_mesh_compression"};
  EXPECT_THAT(error(), testing::HasSubstr("KHR_draco_mesh_compression"));
}

TEST_F(Gltf, RefusesAnAccessorThatOverruns) {
  document["accessors"][0]["count"] = 6;
  EXPECT_THAT(error(), testing::HasSubstr("past the end of buffer view 0"));
}

TEST_F(Gltf, RefusesNodesInACircle) {
  document["nodes"][0]["children"] = {0};
  EXPECT_THAT(error(), testing::HasSubstr("tree"));
}

TEST_F(Gltf, RefusesAnInfinitePosition) {
  floats[3] = std::numeric_limits<float>::infinity();
  EXPECT_THAT(error(), testing::HasSubstr("finite"));
}

TEST_F(Gltf, AWrittenGlbReadsBackWithEveryCopy) {
  const Mesh triangle = load().mesh;
  const PlacedMeshes scene{{{"triangle", &triangle}}, [](const PlacedMeshes::Visitor& visit) {
                             visit({});
                             visit({.position = {10, 0, 0}, .quarterTurns = 1, .scale = {4, 1, 1}});
                           }};
  for (const GlbStyle style : {GlbStyle::Nodes, GlbStyle::Merged}) {
    std::ostringstream out;
    writeGlb(out, scene, style);
    DiskFiles disk;
    const Mesh mesh = loadModel(scratch.write("copies.glb", out.str()), disk).mesh;
    EXPECT_NEAR(mesh.area(), 2.5, 1e-5);
    EXPECT_LT(glm::distance(mesh.bounds().size(), glm::vec3(10.5, 1, 4)), 1e-5);
    EXPECT_TRUE(mesh.isTextured());
  }
}

}  // namespace
}  // namespace engine
