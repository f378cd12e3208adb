#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace engine {

/// Splits a roughly flat polygon, convex or not, into `corners.size() - 2` triangles that keep its
/// winding. Replaces `triangles` with three indices into `corners` for each.
void triangulate(std::span<const glm::dvec3> corners, std::vector<std::uint32_t>& triangles);

}  // namespace engine
