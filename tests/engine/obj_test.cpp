#include <gmock/gmock.h>

#include "engine/core/facing.hpp"
#include "engine/io/disk_files.hpp"
#include "engine/io/model.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"

namespace engine {
namespace {

using support::replaced;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kPanel =
    "mtllib panel.mtl\nv 0 0 0\nv 2 0 0\nv 2 1.5 0\nv 0 1.5 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\n"
    "usemtl paint\nf 1/1/1 2/2/1 3/3/1 4/4/1\n";
const std::string kPaint = "newmtl paint\nKd 1 1 1\nmap_Kd paint.png\n";
const std::string kPaintPng = support::checkerPng({200, 40, 30, 255}, {250, 240, 220, 255});

/// The panel, as some exporter might have written it.
struct PanelFiles {
  std::string name;
  std::string obj = kPanel;
  std::string mtl = kPaint;
  std::string mtlFile = "panel.mtl";
  std::string textureFile = "paint.png";
  std::string texture = kPaintPng;
  /// Part of the warning or the error.
  std::string message;

  [[nodiscard]] Model load() const {
    support::Scratch scratch;
    scratch.write(mtlFile, mtl);
    scratch.write(textureFile, texture);
    DiskFiles disk;
    return loadModel(scratch.write("panel.obj", obj), disk);
  }
};

std::string nameOfCase(const testing::TestParamInfo<PanelFiles>& info) { return info.param.name; }

TEST(Obj, ReadsGeometryAndMaterial) {
  const Model model = PanelFiles{}.load();
  EXPECT_EQ(model.mesh.triangleCount(), 2);
  EXPECT_DOUBLE_EQ(model.mesh.area(), 3);
  EXPECT_EQ(model.origin, glm::dvec3(1, 0.75, 0));
  EXPECT_EQ(model.mesh.vertices[0].uv, glm::vec2(0, 1));
  EXPECT_EQ(model.mesh.parts[0].material.texture->values[0], Pixel(200, 40, 30, 255));
}

class ObjLikeClean : public testing::TestWithParam<PanelFiles> {};

TEST_P(ObjLikeClean, GivesTheSameMesh) {
  const Mesh clean = PanelFiles{}.load().mesh;
  const Model model = GetParam().load();
  EXPECT_THAT(model.warnings, IsEmpty());
  ASSERT_EQ(model.mesh.vertices.size(), clean.vertices.size());
  for (std::size_t index = 0; index < clean.vertices.size(); ++index) {
    EXPECT_LT(glm::distance(model.mesh.vertices[index].position, clean.vertices[index].position), 1e-6);
    EXPECT_EQ(model.mesh.vertices[index].normal, clean.vertices[index].normal);
    EXPECT_EQ(model.mesh.vertices[index].uv, clean.vertices[index].uv);
  }
  ASSERT_EQ(model.mesh.parts.size(), 1);
  const auto& [material, indices] = model.mesh.parts[0];
  EXPECT_EQ(indices, clean.parts[0].indices);
  EXPECT_LT(glm::distance(material.colour, glm::vec4(1)), 1e-6);
  EXPECT_EQ(material.alphaMode, AlphaMode::Opaque);
  ASSERT_TRUE(material.texture);
  EXPECT_EQ(material.texture->values, clean.parts[0].material.texture->values);
}

INSTANTIATE_TEST_SUITE_P(
    , ObjLikeClean,
    testing::ValuesIn(std::vector<PanelFiles>{
        {.name = "ByteOrderMark", .obj = "\xEF\xBB\xBF" + kPanel, .mtl = "\xEF\xBB\xBF" + kPaint},
        {.name = "WindowsLineEnds",
         .obj = replaced(kPanel, "\n", "\r\n"),
         .mtl = replaced(kPaint, "\n", "\r\n")},
        {.name = "OldMacLineEnds", .obj = replaced(kPanel, "\n", "\r"), .mtl = replaced(kPaint, "\n", "\r")},
        {.name = "CommentsAfterData", .obj = replaced(kPanel, "\n", " # 7 8 9\n")},
        {.name = "WrappedLines", .obj = replaced(kPanel, "2/2/1 ", "2/2/1 \\\n")},
        {.name = "OddBlanks", .obj = replaced(replaced(kPanel, " ", " \t "), "\n", " \n\t")},
        {.name = "DecimalCommas", .obj = replaced(kPanel, "1.5", "1,5")},
        {.name = "Exponents", .obj = replaced(kPanel, "1.5", "+0.15E+001")},
        {.name = "LibraryWithBlanks",
         .obj = replaced(kPanel, "panel.mtl", "my panel.mtl"),
         .mtlFile = "my panel.mtl"},
        {.name = "LibraryInQuotes", .obj = replaced(kPanel, "panel.mtl", "\"panel.mtl\"")},
        {.name = "LibraryInOtherCase", .mtlFile = "Panel.MTL"},
        {.name = "MaterialWithBlanks",
         .obj = replaced(kPanel, "paint", "old paint"),
         .mtl = replaced(kPaint, "newmtl ", "newmtl old ")},
        {.name = "TextureWithBlanks",
         .mtl = replaced(kPaint, "paint.png", "red paint.png"),
         .textureFile = "red paint.png"},
        {.name = "TextureWithBackslashes",
         .mtl = replaced(kPaint, "paint.png", R"(.\Maps\Paint.png)"),
         .textureFile = "maps/paint.png"},
        {.name = "TextureByAuthorsPath", .mtl = replaced(kPaint, "paint.png", R"(D:\art\kit 2\paint.png)")},
        {.name = "MapOptions", .mtl = replaced(kPaint, "map_Kd", "map_kd -s 1 1 -bm 0.5 -blendu on")},
        {.name = "BlackUnderTexture", .mtl = replaced(kPaint, "Kd 1 1 1", "Kd 0 0 0")},
        {.name = "NoColourUnderTexture", .mtl = replaced(kPaint, "Kd 1 1 1\n", "")},
        {.name = "TrMeantAsOpaque", .mtl = kPaint + "Tr 1\n"},
        {.name = "NegativeIndices", .obj = replaced(kPanel, "3/3/1 4/4/1", "-2/-2/-1 -1/-1/-1")},
        {.name = "NoNormals", .obj = replaced(kPanel, "vn 0 0 1\n", "")},
        {.name = "BrokenNormals", .obj = replaced(kPanel, "vn 0 0 1", "vn nan 0 0")},
        {.name = "DoubledFaces", .obj = kPanel + "f 1/1/1 2/2/1 3/3/1 4/4/1\n"},
        {.name = "LoosePointsAndLines", .obj = kPanel + "v 90 90 90\np 5\nl 1 5\n"},
        {.name = "FarFromTheOrigin",
         .obj = replaced(replaced(kPanel, "v 0 ", "v 700000000 "), "v 2 ", "v 700000002 ")},
    }),
    nameOfCase);

class ObjWithGaps : public testing::TestWithParam<PanelFiles> {};

TEST_P(ObjWithGaps, LoadsWithAWarningThatNamesTheGap) {
  const Model model = GetParam().load();
  EXPECT_DOUBLE_EQ(model.mesh.area(), 3);
  EXPECT_FALSE(model.mesh.isTextured());
  EXPECT_THAT(model.warnings, ElementsAre(HasSubstr(GetParam().message)));
}

INSTANTIATE_TEST_SUITE_P(
    , ObjWithGaps,
    testing::ValuesIn(std::vector<PanelFiles>{
        {.name = "NoLibrary", .mtlFile = "other", .message = "panel.mtl"},
        {.name = "NoMaterial", .mtl = "newmtl rust\n", .message = "'paint'"},
        {.name = "NoTexture", .textureFile = "other", .message = "paint.png"},
        {.name = "CutTexture", .texture = kPaintPng.substr(0, 50), .message = "paint.png"},
        {.name = "HugeTexture", .texture = "P5 9000 2 255\n", .message = "limit is 8192"},
        {.name = "NoUvs", .obj = replaced(kPanel, "vt", "#"), .message = "no UVs"},
    }),
    nameOfCase);

class BrokenObj : public testing::TestWithParam<PanelFiles> {};

TEST_P(BrokenObj, IsRefusedWithFileAndCause) {
  EXPECT_THAT(support::errorOf([] { std::ignore = GetParam().load(); }),
              AllOf(HasSubstr("panel.obj"), HasSubstr(GetParam().message)));
}

INSTANTIATE_TEST_SUITE_P(
    , BrokenObj,
    testing::ValuesIn(std::vector<PanelFiles>{
        {.name = "IndexPastTheEnd", .obj = kPanel + "f 1 2 9\n", .message = "line 13: a face uses vertex 9"},
        {.name = "IndexZero", .obj = kPanel + "f 0 1 2\n", .message = "line 13"},
        {.name = "IndexOverflows", .obj = kPanel + "f 1 2 4294967299\n", .message = "line 13"},
        {.name = "NotANumber", .obj = replaced(kPanel, "v 2 0 0", "v 2 nan 0"), .message = "line 3"},
        {.name = "ShortVertex", .obj = kPanel + "v 1 2", .message = "fewer than three"},
        {.name = "NoFaces", .obj = "v 0 0 0\n", .message = "no faces"},
        {.name = "NoArea", .obj = "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", .message = "area"},
        {.name = "Utf16", .obj = std::string("\xFF\xFEv\0 \0", 6), .message = "UTF-16"},
        {.name = "LfsPointer",
         .obj = "version https://git-lfs.github.com/spec/v1\n",
         .message = "git lfs pull"},
        {.name = "TooManyCorners",
         .obj = kPanel + "f" + replaced(std::string(kMaxFaceCorners + 1, 'x'), "x", " 1"),
         .message = "limit"},
    }),
    nameOfCase);

TEST(Obj, ScalesUvsByMapOptions) {
  const Mesh mesh = PanelFiles{.mtl = replaced(kPaint, "map_Kd", "map_Kd -s 3 2")}.load().mesh;
  EXPECT_EQ(mesh.vertices[0].uv, glm::vec2(0, 1));
  EXPECT_EQ(mesh.vertices[1].uv, glm::vec2(3, 1));
}

TEST(Obj, KeepsMaterialsApart) {
  const Mesh mesh = PanelFiles{.obj = kPanel + "v 1 2 0\nusemtl glass\nf 4 3 5\n",
                               .mtl = kPaint + "newmtl glass\nKd 0 0 1\nd 0.5\n"}
                        .load()
                        .mesh;
  ASSERT_EQ(mesh.parts.size(), 2);
  EXPECT_EQ(mesh.parts[1].material.alphaMode, AlphaMode::Blend);
  EXPECT_LT(glm::distance(mesh.parts[1].material.colour, glm::vec4(0, 0, 1, 0.5)), 1e-5);
}

TEST(Obj, TakesVertexColoursUpToOneOr255) {
  for (const std::string red : {" 1 0 0\n", " 255 0 0\n"}) {
    const Mesh mesh = PanelFiles{.obj = replaced("v 0 0 0;v 1 0 0;v 0 1 0;f 1 2 3", ";", red)}.load().mesh;
    EXPECT_LT(glm::distance(mesh.vertices[0].colour, glm::vec3(1, 0, 0)), 1e-5);
  }
}

TEST(Obj, CutsOutByTextureAlphaOrByMapD) {
  const PanelFiles byAlpha{.texture = support::checkerPng(Pixel(255), Pixel(0))};
  const PanelFiles byMap{.mtl = replaced(kPaint, "map_Kd", "map_d"),
                         .texture = support::checkerPng(Pixel(255), {0, 0, 0, 255})};
  for (const PanelFiles& files : {byAlpha, byMap}) {
    const Material material = files.load().mesh.parts[0].material;
    EXPECT_EQ(material.alphaMode, AlphaMode::Cutout);
    EXPECT_EQ(material.texture->values[2].a, 0);
  }
}

TEST(Obj, TakesBumpForANormalMapOnlyIfItLooksLikeOne) {
  const auto normalMapOf = [](Pixel pixel) {
    return PanelFiles{.mtl = replaced(kPaint, "map_Kd", "map_Bump"),
                      .texture = support::checkerPng(pixel, pixel)}
        .load()
        .mesh.parts[0]
        .material.normalMap;
  };
  EXPECT_TRUE(normalMapOf({128, 128, 255, 255}));
  EXPECT_FALSE(normalMapOf({128, 128, 128, 255}));
}

TEST(Obj, FillsAConcaveFaceOfHundredsOfCorners) {
  std::string comb = "v 200 0 0\n";
  for (int tooth = 200; tooth >= 0; --tooth)
    comb += "v " + std::to_string(tooth) + (tooth % 2 == 0 ? " 3 0\n" : " 1 0\n");
  comb += "v 0 0 0\nf";
  for (int corner = 1; corner <= 203; ++corner) (comb += ' ') += std::to_string(corner);
  EXPECT_DOUBLE_EQ(PanelFiles{.obj = comb}.load().mesh.area(), 400);
}

TEST(Facing, TurnsAnInsideOutMesh) {
  Mesh mesh = PanelFiles{.obj = support::boxesObj({{{1, 0, 0}, {0, 1, 1}}})}.load().mesh;
  mendFacing(mesh);
  EXPECT_FALSE(mesh.parts[0].material.doubleSided);
  for (const Vertex& vertex : mesh.vertices) EXPECT_GT(glm::dot(vertex.normal, vertex.position), 0);
}

TEST(Facing, ShowsASheetFromBothSides) {
  Mesh mesh = PanelFiles{}.load().mesh;
  mendFacing(mesh);
  EXPECT_TRUE(mesh.parts[0].material.drawsBacks());
}

TEST(Facing, DrawsTheBacksOfADoubleSidedMeshOnlyIfOneCanBeSeen) {
  const auto drawsBacks = [](const std::string& more, AlphaMode mode = AlphaMode::Opaque) {
    Mesh mesh = PanelFiles{.obj = support::slabObj() + more}.load().mesh;
    mesh.parts[0].material = {.alphaMode = mode, .doubleSided = true};
    mendFacing(mesh);
    EXPECT_TRUE(mesh.parts[0].material.doubleSided);
    return mesh.parts[0].material.drawsBacks();
  };
  EXPECT_FALSE(drawsBacks(""));
  EXPECT_TRUE(drawsBacks("", AlphaMode::Blend));
  // A shelf that faces up, and a sign that stands off the wall, show their backs only at a slant.
  EXPECT_TRUE(drawsBacks("v 0 2 .1\nv 0 2 .3\nv .3 2 .3\nf -3 -2 -1\n"));
  EXPECT_TRUE(drawsBacks("v .7 1 .4\nv .9 1 .4\nv .9 1.2 .4\nf -3 -2 -1\n"));
}

}  // namespace
}  // namespace engine
