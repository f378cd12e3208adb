// The engine without a maze: draws a ring of copies of one model, with LODs.
// Usage: ring MODEL PICTURE.png
#include <iostream>

#include "engine/core/camera.hpp"
#include "engine/io/disk_files.hpp"
#include "engine/io/image_file.hpp"
#include "engine/io/model.hpp"
#include "engine/io/output_file.hpp"
#include "engine/platform/headless_context.hpp"
#include "engine/render/instanced_meshes.hpp"
#include "engine/render/render_target.hpp"

namespace {

constexpr const char* kVertexShader = R"(#version 330 core
  layout(location = 0) in vec3 position;
  layout(location = 1) in vec3 normal;
  layout(location = 4) in vec3 instancePosition;
  uniform mat4 viewProjection;
  out float light;
  void main() {
    light = 0.6 + 0.4 * dot(normal, vec3(0.48, 0.8, 0.36));
    gl_Position = viewProjection * vec4(position + instancePosition, 1);
  })";
constexpr const char* kFragmentShader = R"(#version 330 core
  in float light;
  out vec4 pixel;
  void main() { pixel = vec4(light); })";

engine::DrawCounts drawRing(const engine::LodChain& chain, const engine::Camera& camera, double radius) {
  engine::DrawList list({engine::LodTable::of(chain)});
  for (int degrees = 0; degrees < 360; degrees += 6) {
    const glm::vec3 relative =
        radius * engine::Pose{{}, static_cast<double>(degrees)}.forward() - camera.pose.position;
    list.add(0, {.position = relative}, glm::length(relative));
  }
  list.sort({.errorPerMetre = static_cast<float>(1 / camera.focalLength())});

  engine::Program program(kVertexShader, kFragmentShader);
  program.use();
  program.set("viewProjection", glm::mat4(camera.viewProjection()));
  const engine::InstancedMeshes meshes(std::array{&chain});
  engine::DrawCounts counts;
  meshes.upload(list);
  meshes.draw(
      list, [&](const engine::Batch&, const engine::Material&, engine::Shading) { return &program; },
      engine::Filter::Trilinear, counts);
  return counts;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: ring MODEL PICTURE.png");
  engine::DiskFiles disk;
  const engine::Mesh mesh = engine::loadModel(argv[1], disk).mesh;
  engine::SurfacePainter painter;
  const engine::LodChain chain = engine::buildLodChain(mesh, engine::Impostor::of(mesh, painter));
  const double radius = 3 * glm::length(mesh.bounds().size());
  const engine::Camera camera{.pose = {{0, radius, 2 * radius}, 0, -30}};

  const engine::HeadlessContext context;
  const engine::RenderTarget target(camera.viewport, 1);
  glViewport(0, 0, camera.viewport.x, camera.viewport.y);
  glEnable(GL_DEPTH_TEST);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const engine::DrawCounts counts = drawRing(chain, camera, radius);
  engine::writeFile(argv[2], engine::encodePng(target.read()));
  std::cout << "Drew " << counts.triangles << " triangles in " << counts.drawCalls << " calls.\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
