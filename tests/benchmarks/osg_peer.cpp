// Draws what `mazeview bench --quality plain` draws with OpenSceneGraph, as one would in that engine: a
// quadtree of instanced chunks, culled by frustum, nearest first, with osg::LOD in each. It takes the same
// options, needs a display, and prints the median milliseconds of a frame.
#include <osg/CullFace>
#include <osg/Geometry>
#include <osg/LOD>
#include <osg/VertexAttribDivisor>
#include <osgViewer/Viewer>

#include <algorithm>
#include <iostream>

#include "engine/core/stopwatch.hpp"
#include "maze/app/command_line.hpp"
#include "maze/app/commands/terminal.hpp"
#include "maze/scene/instance_builder.hpp"

namespace {

constexpr unsigned kPlacementAttribute = 6;

osg::Vec3 toOsg(glm::vec3 vector) { return {vector.x, vector.y, vector.z}; }

/// The copies of one piece as a scene graph.
class PieceGraph {
 public:
  PieceGraph(const maze::Shape& shape, double focalLength, double cellSize)
      : bounds_(shape.bounds()),
        // Heavy pieces gain more from fine culling.
        leafSide_(cellSize * (shape.mesh().triangleCount() > 100 ? 4 : 16)) {
    for (const auto& [mesh, error] : shape.lods) {
      Level& level = levels_.emplace_back();
      level.from = error * static_cast<float>(focalLength);
      for (const engine::Vertex& vertex : mesh.vertices) {
        level.positions->push_back(toOsg(vertex.position));
        level.normals->push_back(toOsg(vertex.normal));
      }
      for (const engine::MeshPart& part : mesh.parts)
        level.indices.insert(level.indices.end(), part.indices.begin(), part.indices.end());
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the logarithm of the maze's side
  osg::Node* tree(std::span<engine::Placement> copies, glm::dvec3 corner, double side) const {
    if (side <= leafSide_) return chunk(copies);
    auto* group = new osg::Group;
    for (const glm::dvec3 quarter : {glm::dvec3(0, 0, 0), {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}) {
      const glm::dvec3 low = corner + quarter * side / 2.0;
      const auto end = std::partition(copies.begin(), copies.end(), [&](const engine::Placement& copy) {
        return (quarter.x == 1 || copy.position.x < low.x + side / 2) &&
               (quarter.z == 1 || copy.position.z < low.z + side / 2);
      });
      if (end != copies.begin()) group->addChild(tree({copies.begin(), end}, low, side / 2));
      copies = {end, copies.end()};
    }
    return group;
  }

 private:
  struct Level {
    float from = 0;
    osg::ref_ptr<osg::Vec3Array> positions = new osg::Vec3Array;
    osg::ref_ptr<osg::Vec3Array> normals = new osg::Vec3Array;
    std::vector<unsigned> indices;
  };

  osg::Node* chunk(std::span<const engine::Placement> copies) const {
    auto* placements = new osg::Vec4Array;
    placements->setVertexBufferObject(new osg::VertexBufferObject);
    engine::Bounds box;
    for (const engine::Placement& copy : copies) {
      placements->push_back({static_cast<float>(copy.position.x), static_cast<float>(copy.position.z),
                             copy.turn().x, copy.turn().y});
      box.add(copy.place(bounds_, {}));
    }
    // osg::LOD measures to the centre, and no copy may switch early.
    const float spread = (glm::length(box.size()) - glm::length(bounds_.size())) / 2;
    auto* lod = new osg::LOD;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
      const Level& level = levels_[index];
      auto* geometry = new osg::Geometry;
      geometry->setUseDisplayList(false);
      geometry->setUseVertexBufferObjects(true);
      geometry->setVertexArray(level.positions);
      geometry->setNormalArray(level.normals, osg::Array::BIND_PER_VERTEX);
      geometry->setVertexAttribArray(kPlacementAttribute, placements, osg::Array::BIND_PER_VERTEX);
      auto* triangles = new osg::DrawElementsUInt(GL_TRIANGLES, level.indices.begin(), level.indices.end());
      triangles->setNumInstances(static_cast<int>(copies.size()));
      geometry->addPrimitiveSet(triangles);
      geometry->setInitialBound({toOsg(box.low), toOsg(box.high)});
      geometry->setComputeBoundingBoxCallback(addsNoBounds_);
      lod->addChild(geometry, index == 0 ? 0 : level.from + spread,
                    index + 1 < levels_.size() ? levels_[index + 1].from + spread : 1e30F);
    }
    return lod;
  }

  engine::Bounds bounds_;
  double leafSide_;
  std::vector<Level> levels_;
  osg::ref_ptr<osg::Drawable::ComputeBoundingBoxCallback> addsNoBounds_ =
      new osg::Drawable::ComputeBoundingBoxCallback;
};

void setShading(osg::StateSet& state) {
  auto* program = new osg::Program;
  program->addShader(new osg::Shader(osg::Shader::VERTEX, R"(#version 120
    attribute vec4 placement;
    uniform vec3 colour;
    varying vec3 lit;
    vec3 turned(vec3 v) { return vec3(dot(v.xz, placement.zw), v.y, v.z * placement.z - v.x * placement.w); }
    void main() {
      lit = colour * (0.3 + 0.7 * max(dot(turned(gl_Normal), normalize(vec3(-0.5, 0.8, 0.3))), 0.0));
      gl_Position = gl_ModelViewProjectionMatrix * vec4(turned(gl_Vertex.xyz) + vec3(placement.x, 0, placement.y), 1);
    })"));
  program->addShader(new osg::Shader(
      osg::Shader::FRAGMENT, "#version 120\nvarying vec3 lit; void main() { gl_FragColor = vec4(lit, 1); }"));
  program->addBindAttribLocation("placement", kPlacementAttribute);
  state.setAttribute(program);
  state.setAttribute(new osg::VertexAttribDivisor(kPlacementAttribute, 1));
  state.setAttributeAndModes(new osg::CullFace);
  state.setMode(GL_DEPTH_TEST, osg::StateAttribute::ON);
}

osg::Node* sceneOf(const maze::InstanceBuilder& builder, double focalLength) {
  const maze::Kit& kit = builder.kit();
  std::vector<std::vector<engine::Placement>> copies(kit.pieces.size());
  builder.emitAll([&](const engine::Placement& placement) { copies[placement.mesh].push_back(placement); });
  const glm::dvec3 extent = kit.metrics.extentOf(builder.grid().size());
  auto* root = new osg::Group;
  setShading(*root->getOrCreateStateSet());
  osgUtil::RenderBin::addRenderBinPrototype("NearFirst",
                                            new osgUtil::RenderBin(osgUtil::RenderBin::SORT_FRONT_TO_BACK));
  for (std::size_t mesh = 0; mesh < copies.size(); ++mesh) {
    if (copies[mesh].empty()) continue;
    const bool floor = mesh == kit.floor;
    osg::Node* node = PieceGraph(*kit.pieces[mesh].shape, focalLength, kit.metrics.cellSize)
                          .tree(copies[mesh], {}, std::max(extent.x, extent.z));
    node->getOrCreateStateSet()->addUniform(
        new osg::Uniform("colour", floor ? osg::Vec3(0.35F, 0.42F, 0.35F) : osg::Vec3(0.8F, 0.72F, 0.6F)));
    node->getOrCreateStateSet()->setRenderBinDetails(floor ? 2 : 1, "NearFirst");
    root->addChild(node);
  }
  return root;
}

/// Every frame is completed, and none is presented.
struct FinishInsteadOfSwap : osg::GraphicsContext::SwapCallback {
  void swapBuffersImplementation(osg::GraphicsContext* /*context*/) override { glFinish(); }
};

void openView(osgViewer::Viewer& viewer, const engine::Camera& lens, double farPlane) {
  const osg::ref_ptr<osg::GraphicsContext::Traits> traits = new osg::GraphicsContext::Traits;
  traits->readDISPLAY();
  traits->width = lens.viewport.x;
  traits->height = lens.viewport.y;
  traits->depth = 24;
  traits->pbuffer = traits->doubleBuffer = true;
  osg::GraphicsContext* context = osg::GraphicsContext::createGraphicsContext(traits);
  if (context == nullptr) throw std::runtime_error("OpenSceneGraph got no OpenGL context");
  context->setSwapCallback(new FinishInsteadOfSwap);
  osg::Camera& camera = *viewer.getCamera();
  camera.setGraphicsContext(context);
  camera.setViewport(0, 0, lens.viewport.x, lens.viewport.y);
  camera.setDrawBuffer(GL_BACK);
  camera.setProjectionMatrixAsPerspective(lens.fov, static_cast<double>(lens.viewport.x) / lens.viewport.y,
                                          0.1, farPlane);
  camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  camera.setCullingMode(osg::CullSettings::VIEW_FRUSTUM_CULLING);  // small things are drawn too
  viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
  viewer.setReleaseContextAtEndOfFrameHint(false);
  viewer.realize();
}

/// A pass over the poses warms up; then up to five count. Slow frames cut both short.
double medianFrame(osgViewer::Viewer& viewer, const std::vector<engine::Camera>& cameras) {
  std::vector<double> times;
  for (const std::size_t passes : {1U, 5U}) {
    times.clear();
    for (const engine::Stopwatch spent;
         times.size() < passes * cameras.size() && spent.elapsed() < passes * std::chrono::seconds(2);) {
      const engine::Pose& pose = cameras[times.size() % cameras.size()].pose;
      const engine::Stopwatch watch;
      viewer.getCamera()->setViewMatrixAsLookAt(
          toOsg(pose.position), toOsg(pose.position + 100.0 * pose.forward()), toOsg(pose.up()));
      viewer.frame();
      times.push_back(watch.elapsed().count());
    }
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace

int main(int argc, char** argv) try {
  const maze::Settings settings =
      maze::parseCommandLine({argv, static_cast<std::size_t>(argc)}).value().settings;
  const auto kit = maze::kitFor(settings.kitToDraw());
  const auto built = maze::mazeFor(settings);
  const engine::Camera lens{.viewport = settings.camera.resolution, .fov = settings.camera.fov};
  osgViewer::Viewer viewer;
  viewer.setSceneData(sceneOf({built->grid, *kit, settings.maze.recipe.seed}, lens.focalLength()));
  openView(viewer, lens, 2 * glm::length(kit->metrics.extentOf(built->grid.size())) + 50);
  std::cout << medianFrame(viewer, maze::Viewpoints(*built, *kit, lens).spread(settings.camera.view)) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
