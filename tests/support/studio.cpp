#include "tests/support/studio.hpp"

#include "maze/scene/kit_builder.hpp"
#include "tests/support/samples.hpp"

namespace support {

void Studio::show(const maze::KitSpec& spec) { kit_.emplace(maze::KitBuilder().buildDrawable(spec)); }

void Studio::show(const maze::Maze& maze) {
  maze_.emplace(std::make_shared<maze::Maze>(maze), 1).textures.upload();
}

engine::Image Studio::picture(const maze::FrameRequest& request) {
  return renderer_.capture({*maze_, *kit_}, request);
}

engine::Image Studio::truth(maze::FrameRequest request) {
  request.camera.viewport *= 4;
  request.techniques = maze::Techniques::bruteForce();
  return shrunk(picture(request), 4);
}

maze::FrameStats Studio::measure(const maze::FrameRequest& request) {
  const engine::RenderTarget target(request.camera.viewport, 1);
  return renderer_.draw({*maze_, *kit_}, request, &target);
}

}  // namespace support
