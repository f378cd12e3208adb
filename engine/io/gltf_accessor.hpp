#pragma once

#include <fmt/format.h>
#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <string_view>
#include <vector>

#include "engine/io/text.hpp"

namespace engine {

/// `items[index]`. tinygltf checks few of a file's indices, so all go through here.
template <class Item>
const Item& gltfItem(const std::vector<Item>& items, int index, std::string_view kind) {
  if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
    throw FormatError(fmt::format("there is no {} {}", kind, index));
  }
  return items[static_cast<std::size_t>(index)];
}

/// The bytes of a buffer view. Throws `FormatError` if they overrun the buffer.
std::string_view gltfViewBytes(const tinygltf::Model& gltf, int view);

/// An accessor's elements, sparse and normalised ones included; components that it lacks are 1.
/// Throws `FormatError` if it overruns its data or has fewer than `components`.
std::vector<glm::dvec3> readGltfAccessor(const tinygltf::Model& gltf, int index, int components);

}  // namespace engine
