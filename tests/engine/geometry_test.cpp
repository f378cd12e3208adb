#include <glm/gtc/constants.hpp>
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/core/camera.hpp"
#include "engine/core/draw_list.hpp"
#include "engine/core/lod_chain.hpp"
#include "engine/core/triangulate.hpp"
#include "engine/io/disk_files.hpp"
#include "engine/io/model.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/scratch.hpp"

namespace engine {
namespace {

using support::between;

TEST(Camera, YawZeroLooksNorthAndNinetyEast) {
  EXPECT_LT(glm::distance(Pose{}.forward(), glm::dvec3(0, 0, -1)), 1e-12);
  EXPECT_LT(glm::distance(Pose{{}, 90, 0}.forward(), glm::dvec3(1, 0, 0)), 1e-12);
  EXPECT_GT((Pose{{}, 0, 10}.forward().y), 0);
}

TEST(Camera, ARayThroughAPixelProjectsBackToIt) {
  maze::Random random(1);
  for (int round = 0; round < 200; ++round) {
    Camera camera{.pose = {{3e4, 900, -7}, between(random, 0, 360), between(random, -90, 90)},
                  .fov = between(random, 10, 120)};
    if (random.coin()) camera.orthographicDistance = 40;
    const glm::dvec2 pixel(between(random, 0, 1280), between(random, 0, 720));
    const Ray ray = camera.rayThrough(pixel);
    const glm::dvec3 point = ray.origin + 25.0 * ray.direction - camera.pose.position;
    const glm::dvec4 clip = camera.viewProjection() * glm::dvec4(point, 1);
    EXPECT_LT(glm::distance((glm::dvec2(clip.x, -clip.y) / clip.w + 1.0) * glm::dvec2(640, 360), pixel),
              1e-5);
    EXPECT_TRUE(Frustum(camera).mayShow({glm::vec3(point) - 0.01F, glm::vec3(point) + 0.01F}));
  }
}

TEST(Frustum, RejectsWhatIsBehind) { EXPECT_FALSE(Frustum(Camera{}).mayShow({{-1, -1, 5}, {1, 1, 6}})); }

TEST(Triangulate, CoversAnyStarExactlyOnce) {
  maze::Random random(2);
  for (int round = 0; round < 200; ++round) {
    const int count = 4 + random.below(60);
    std::vector<glm::dvec3> corners;
    for (int corner = 0; corner < count; ++corner) {
      const double angle = glm::two_pi<double>() * corner / count;
      corners.push_back(between(random, 0.1, 1) * glm::dvec3(std::cos(angle), std::sin(angle), 0));
    }
    double area = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
      area += glm::cross(corners[corner], corners[(corner + 1) % corners.size()]).z;
    std::vector<std::uint32_t> triangles;
    triangulate(corners, triangles);
    forEachTriangle(triangles, [&](auto a, auto b, auto c) {
      area -= glm::length(glm::cross(corners[b] - corners[a], corners[c] - corners[a]));
    });
    EXPECT_NEAR(area, 0, 1e-9);
  }
}

LodChain chainOf(const std::string& obj) {
  support::Scratch scratch;
  DiskFiles disk;
  const Mesh mesh = loadModel(scratch.write("wall.obj", obj), disk).mesh;
  SurfacePainter painter;
  return buildLodChain(mesh, Impostor::of(mesh, painter));
}

TEST(LodChain, GetsDownToAFewTrianglesWithGrowingError) {
  const LodChain chain = chainOf(support::reliefObj(40));
  ASSERT_GE(chain.size(), 3);
  EXPECT_EQ(chain.front().error, 0);
  EXPECT_LE(chain.back().mesh.triangleCount(), 24);
  for (std::size_t level = 1; level < chain.size(); ++level) {
    EXPECT_LT(chain[level].mesh.triangleCount(), chain[level - 1].mesh.triangleCount());
    EXPECT_GE(chain[level].error, chain[level - 1].error);
  }
}

TEST(LodChain, HardEdgesDoNotStallIt) {
  // A coping far wider than the wall keeps the box from standing in early. The studs are 1 cm deep.
  std::vector<Bounds> boxes{{{-1, 0, -0.1F}, {1, 2, 0.1F}}, {{-1, 2, -0.3F}, {1, 2.2F, 0.3F}}};
  forEachTexel({6, 6}, [&](glm::ivec2 at) {
    const glm::vec3 corner(glm::vec2(at) * 0.3F + glm::vec2(-0.9F, 0.1F), 0.1F);
    boxes.push_back({corner, corner + glm::vec3(0.03F, 0.03F, 0.01F)});
  });
  const LodChain chain = chainOf(support::boxesObj(boxes));
  ASSERT_GE(chain.size(), 3);
  EXPECT_LT(chain[1].error, chain.back().error / 2);
  EXPECT_LT(chain[1].mesh.triangleCount(), chain[0].mesh.triangleCount() / 3);
}

TEST(LodChain, AFenceStaysAiryAtEveryLevel) {
  const LodChain chain = chainOf(support::fenceObj());
  const Projection front = Projection::of(chain[0].mesh.bounds(), {0, 0, 1});
  ASSERT_GE(chain.size(), 2);
  for (const Lod& lod : chain) EXPECT_NEAR(coverOf(front.draw(lod.mesh)), 0.335, 0.05);
}

TEST(DrawList, RunsFromNearToFarWithCoarserLevels) {
  DrawList list({LodTable{{{0, 100}, {0.1F, 10}}}});
  for (const float distance : {50.0F, 2.0F, 30.0F, 5.0F})
    list.add(0, {.position = {distance, 0, 0}}, distance);
  list.sort({.errorPerMetre = 0.01F});
  ASSERT_EQ(list.batches().size(), 2);
  EXPECT_EQ(list.batches()[0].lod, 0);
  EXPECT_EQ(list.batches()[1].count, 2);
  EXPECT_TRUE(std::ranges::is_sorted(list.instances(), {},
                                     [](const Instance& instance) { return instance.position.x; }));

  list.sort({.errorPerMetre = 0.01F, .triangleBudget = 150});
  EXPECT_EQ(list.batches()[0].count, 1);
}

}  // namespace
}  // namespace engine
