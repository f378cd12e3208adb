#pragma once

#include "maze/scene/piece.hpp"

namespace maze {

struct WeightedShape {
  const Shape* shape = nullptr;
  /// The weights sum to 1.
  float weight = 1;
};

/// A kit's fitted walls and post, as they are measured and pictured.
struct WallSet {
  std::vector<WeightedShape> walls;
  /// May be null.
  const Shape* post = nullptr;
  float cellSize = 0;

  /// One cell's length of the walls' middle plane.
  [[nodiscard]] engine::Bounds planeUpTo(float top) const {
    return {{-cellSize / 2, 0, 0}, {cellSize / 2, top, 0}};
  }
  /// `wall` between its posts, to be seen from the front and from the back.
  [[nodiscard]] std::array<engine::Mesh, 2> withPosts(const Shape& wall) const;
};

}  // namespace maze
