#pragma once

#include <set>

#include "engine/render/patch_drawer.hpp"
#include "maze/scene/culling.hpp"
#include "maze/scene/handover.hpp"
#include "maze/view/frame_uniforms.hpp"
#include "maze/view/gpu_scene.hpp"
#include "maze/view/look.hpp"
#include "maze/view/shaders.hpp"

namespace maze {

/// What the passes of one frame share.
struct Frame {
  const GpuScene& scene;
  const engine::Camera& camera;
  const Look& look;
  const Handover& handover;
  engine::ProgramCache& programs;
  const engine::PatchDrawer& patchDrawer;
  /// Those that hold for the whole frame.
  engine::ProgramCache::Switches switches = 0;
  /// For the textures of meshes and ground.
  engine::Filter filter = engine::Filter::Trilinear;
  engine::DrawCounts counts{};
  FrameUniforms uniforms = FrameUniforms::of(*this);
  /// Those that have been given `uniforms`.
  std::set<const engine::Program*> programsFed{};

  /// For `drawPatches`: behind everything, and at the patches' own depth.
  static constexpr float kBackground = 0.9999999F;
  static constexpr float kOwnDepth = 2;

  [[nodiscard]] const Kit& kit() const { return *scene.kit.kit; }
  [[nodiscard]] const Maze& maze() const { return *scene.maze.maze; }
  [[nodiscard]] glm::dvec3 eye() const { return camera.pose.position; }

  /// The maze's north-west and south-east corners relative to the camera, moved out by `margin`.
  [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> outline(double margin) const {
    const glm::dvec3 high = kit().metrics.extentOf(maze().grid.size()) - eye();
    return {glm::dvec2(-eye().x, -eye().z) - margin, glm::dvec2(high.x, high.z) + margin};
  }
  /// The metres that a pixel spans at the far side of the maze.
  [[nodiscard]] double farthestPixel() const {
    const auto [low, high] = outline(0);
    const glm::dvec2 farthest = glm::max(-low, high);
    return camera.apparentDistance({farthest.x, eye().y, farthest.y}) / camera.focalLength();
  }

  engine::Program& use(std::string_view vertexShader, std::string_view fragmentShader,
                       engine::ProgramCache::Switches more) {
    engine::Program& program = programs.use(vertexShader, fragmentShader, switches | more);
    if (programsFed.insert(&program).second) uniforms.setIn(program);
    return program;
  }

  /// `setUp(program)` sets further uniforms. Nothing is compiled for patches that are out of view.
  template <class SetUp = void (*)(engine::Program&)>
  void drawPatches(
      const engine::Patches& patches, std::string_view shader, engine::ProgramCache::Switches more,
      float depth, SetUp setUp = [](engine::Program&) {}) {
    if (patches.corners().empty()) return;
    engine::Program& program = use("patch.vert", shader, more);
    program.set("fixedDepth", depth);
    setUp(program);
    patchDrawer.draw(patches, counts);
  }
};

}  // namespace maze
