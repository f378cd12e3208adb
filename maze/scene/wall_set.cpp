#include "maze/scene/wall_set.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace maze {

std::array<engine::Mesh, 2> WallSet::withPosts(const Shape& wall) const {
  std::array meshes{wall.mesh(), wall.mesh()};
  if (post == nullptr) return meshes;
  // Posts all face one way, so walls along Z meet them turned: each mesh gets one each way.
  for (std::size_t back = 0; back < 2; ++back) {
    for (const float end : {-0.5F, 0.5F}) {
      engine::Mesh copy = post->mesh();
      const float turn = (end < 0) == (back == 1) ? glm::half_pi<float>() : 0;
      copy.transform(glm::rotate(glm::translate(glm::mat4(1), {end * cellSize, 0, 0}), turn, {0, 1, 0}));
      meshes[back].append(copy);
    }
  }
  return meshes;
}

}  // namespace maze
