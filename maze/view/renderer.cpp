#include "maze/view/renderer.hpp"

#include <algorithm>

#include "engine/io/image_file.hpp"
#include "maze/scene/assets.hpp"
#include "maze/view/frame_uniforms.hpp"
#include "maze/view/passes.hpp"

namespace maze {
namespace {

engine::Texture builtInTexture(std::string_view name, engine::ColourSpace space) {
  return {engine::decodeImage(embeddedFile(name), engine::kMaxTextureSide), space, true};
}

/// Puts the near plane half way to the nearest thing that could be there, for the most depth precision.
engine::Camera withNearPlane(engine::Camera camera, const InstanceBuilder& builder) {
  const Kit& kit = builder.kit();
  const glm::vec3 margin(kit.profile.reach + static_cast<float>(kit.metrics.cellSize));
  const engine::Bounds maze{-margin, glm::vec3(kit.metrics.extentOf(builder.grid().size())) +
                                         glm::vec3(margin.x, kit.profile.top, margin.z)};
  const double clear = glm::length(maze.movedBy(-camera.pose.position).nearest()) /
                       glm::length(glm::dvec3(camera.halfExtent(), 1));
  camera.nearPlane = std::max(0.02 * std::min(kit.metrics.cellSize, 4.0), clear / 2);
  return camera;
}

engine::ProgramCache::Switches switchesFor(const GpuScene& scene, const FrameRequest& request) {
  const Maze& maze = *scene.maze.maze;
  const Kit& kit = *scene.kit.kit;
  const bool plain = request.look.quality == Quality::Plain;
  const bool highSun =
      shadowReach(request.look.sun, kit.profile.top) < kit.metrics.cellSize - kit.profile.thickness;
  const bool shaped = kit.profile.shaped && maze.layout == Layout::Walls;
  // Shadows hardly show on bars, and tracing them there costs an eighth of the frame.
  const bool veil = shaped && kit.profile.isAiry() && request.look.quality == Quality::Low;
  return when(request.look.quality == Quality::High, Switch::SoftShadows) |
         when(highSun && !plain, Switch::HighSun) | when(plain, Switch::Plain) |
         when(request.look.night && !plain, Switch::Night) |
         when(request.camera.orthographicDistance.has_value(), Switch::Orthographic) |
         when(request.techniques.colour != DebugColour::Off, Switch::FalseColour) |
         when(shaped, Switch::Shaped) | when(veil, Switch::VeilShadows) |
         when(kit.walls().size() > 1 && !kit.turnsWalls, Switch::Variants) |
         when(!maze.grid.solid().empty(), Switch::Solids);
}

engine::DrawList drawListFor(const Kit& kit) {
  std::vector<engine::LodTable> tables;
  for (const Piece& piece : kit.pieces) {
    engine::LodTable& table = tables.emplace_back(engine::LodTable::of(piece.shape->lods));
    if (piece.role == Role::Post) table.order = engine::DrawOrder::Early;
    if (piece.role == Role::Floor) table.order = engine::DrawOrder::Last;
  }
  return engine::DrawList(std::move(tables));
}

std::size_t triangleBudgetOf(const engine::Device& device) { return device.software ? 300'000 : 8'000'000; }

/// Lit instances cost more than plain ones, so they leave sooner. So does a lit far field for shaped walls.
HandoverBudget budgetFor(Quality quality, const engine::Device& device) {
  const std::size_t triangles = triangleBudgetOf(device);
  switch (quality) {
    case Quality::Plain: return {60, 1.5, triangles, triangles / 17};
    case Quality::Low: return {170, 1.5, 2 * triangles / 3, triangles / 12, 0.05};
    case Quality::High: break;
  }
  return {170, 1, triangles, triangles / 4};
}

/// A CPU takes ten times as long over anisotropic filtering as over trilinear.
engine::Filter filterFor(Quality quality, const engine::Device& device) {
  using engine::Filter;
  if (quality == Quality::High) return device.software ? Filter::Trilinear : Filter::Anisotropic;
  return device.software ? Filter::Raw : Filter::Trilinear;
}

/// A hue for the 8 x 8 cluster that holds `cell`.
float clusterHue(Cell cell) {
  return glm::fract(glm::dot(glm::vec2(0.618F, 0.279F), glm::vec2(glm::ivec2(cell.column, cell.row) / 8)));
}

}  // namespace

Renderer::Renderer()
    : device_(engine::Device::current()),
      programs_(makeProgramCache()),
      ground_(builtInTexture("assets/ground.jpg", engine::ColourSpace::Srgb)),
      clouds_(builtInTexture("assets/clouds.jpg", engine::ColourSpace::Linear)) {}

void Renderer::begin(const Frame& frame) {
  glViewport(0, 0, frame.camera.viewport.x, frame.camera.viewport.y);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  // Under the sky and ground, only cracks between floor tiles show the clear colour.
  const glm::vec3 clear = frame.look.quality == Quality::Plain ? glm::vec3(0.55F, 0.7F, 0.9F)
                                                               : glm::vec3(frame.look.night ? 0.03F : 0.2F);
  glClearColor(clear.r, clear.g, clear.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  frame.scene.maze.textures.bind(kWallBitsUnit, kWallDensityUnit);
  frame.scene.kit.facades.bind(kFacadesUnit, std::min(frame.filter, engine::Filter::Trilinear));
  frame.scene.kit.views.bind(kWallViewsUnit);
  ground_.bind(kGroundUnit, frame.filter);
  clouds_.bind(kCloudsUnit, std::min(frame.filter, engine::Filter::Trilinear));
}

std::size_t Renderer::drawNearField(Frame& frame, const Sight& sight, const Techniques& techniques,
                                    engine::DrawList& list) const {
  // Only with the far field off are there more instances than this; they are then drawn in lots.
  constexpr std::size_t kLot = 1U << 18U;
  const Kit& kit = frame.kit();
  const bool plain = frame.look.quality == Quality::Plain;
  const auto onePixel = static_cast<float>(1 / sight.camera().focalLength());
  engine::LodPolicy policy;
  if (techniques.levelOfDetail)
    policy = {(frame.look.quality == Quality::High ? 0.5F : 1) * onePixel, triangleBudgetOf(device_)};
  std::optional<float> runDistance;
  // A run has no relief, which shows in the shading well after it has become thinner than a pixel.
  constexpr float kReliefLasts = 1.5F;
  if (plain && techniques.mergeRuns)
    runDistance = kit.profile.shaped ? std::numeric_limits<float>::max()
                                     : kReliefLasts * kit.profile.slabError / onePixel;

  std::size_t instances = 0;
  const auto drawLot = [&] {
    list.sort(policy);
    frame.scene.kit.meshes.upload(list);
    drawInstances(frame, list, Opacity::Opaque, techniques.colour);
    instances += list.size();
  };
  gatherVisible(frame.scene.builder(), sight, runDistance,
                [&](const engine::Placement& placement, float distance) {
                  if (list.size() == kLot) {
                    drawLot();
                    glEnable(GL_BLEND);
                    drawInstances(frame, list, Opacity::Blended, techniques.colour);
                    glDisable(GL_BLEND);
                    list.clear();
                  }
                  engine::Instance instance = placement.relativeTo(frame.eye());
                  if (techniques.colour == DebugColour::Cluster)
                    instance.random = clusterHue(kit.metrics.cellAt(placement.position));
                  list.add(placement.mesh, instance, distance);
                });
  drawLot();
  return instances;
}

FrameStats Renderer::drawPasses(const GpuScene& scene, const FrameRequest& request) {
  const InstanceBuilder builder = scene.builder();
  const Quality quality = request.look.quality;
  const Techniques& techniques = request.techniques;
  const engine::Camera camera = withNearPlane(request.camera, builder);
  const engine::Camera culling =
      request.frozenCamera ? withNearPlane(*request.frozenCamera, builder) : camera;
  const Handover handover =
      techniques.farField
          ? Handover::choose(culling, builder.kit(), builder.grid().size(), budgetFor(quality, device_))
          : Handover{};
  Frame frame{scene,
              camera,
              request.look,
              handover,
              programs_,
              patchDrawer_,
              switchesFor(scene, request) | when(device_.software, Switch::Software)};
  frame.filter = filterFor(quality, device_);
  frame.switches |= when(frame.filter == engine::Filter::Raw, Switch::RawTexels);

  FrameStats stats;
  std::optional<engine::PassTimer> timer;
  if (request.timePasses) timer.emplace(device_.software);
  const auto pass = [&](std::string_view name, const auto& work) {
    timer ? timer->time(name, work) : work();
  };

  const Sight sight(builder, culling, techniques, handover.instanceRadius);
  engine::DrawList list = drawListFor(builder.kit());
  pass("Clear", [&] { begin(frame); });
  pass("Instances", [&] { stats.instances = drawNearField(frame, sight, techniques, list); });
  glDepthMask(GL_FALSE);
  if (quality != Quality::Plain) pass("Sky and ground", [&] { drawBackdrop(frame); });
  glEnable(GL_BLEND);
  if (techniques.farField && !request.frozenCamera) pass("Far field", [&] { drawFarField(frame, sight); });
  pass("Glass and marks", [&] {
    drawInstances(frame, list, Opacity::Blended, techniques.colour);
    drawMarks(frame);
  });

  stats.counts = frame.counts;
  if (timer) stats.passes = timer->times();
  return stats;
}

FrameStats Renderer::draw(const GpuScene& scene, const FrameRequest& request,
                          const engine::RenderTarget* target) {
  const glm::ivec2 size = request.camera.viewport;
  const int samples = samplesFor(request.look.quality, size.x, size.y);
  if (multisampled_ && !multisampled_->matches(size, samples)) multisampled_.reset();
  if (!multisampled_ && samples > 1) multisampled_.emplace(size, samples);
  engine::bindTarget(multisampled_ ? &*multisampled_ : target);
  FrameStats stats = drawPasses(scene, request);
  if (multisampled_) multisampled_->copyTo(target);
  return stats;
}

void Renderer::drawBlank(const engine::RenderTarget* target) {
  engine::bindTarget(target);
  glClearColor(0.1F, 0.11F, 0.13F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

engine::Image Renderer::capture(const GpuScene& scene, const FrameRequest& request) {
  const engine::RenderTarget target(request.camera.viewport, 1);
  draw(scene, request, &target);
  return target.read();
}

}  // namespace maze
