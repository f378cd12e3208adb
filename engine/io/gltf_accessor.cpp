#include "engine/io/gltf_accessor.hpp"

#include <cstring>

#include "engine/io/model.hpp"

namespace engine {
namespace {

template <class Component>
double readComponent(const char* bytes, bool normalised) {
  Component value{};
  std::memcpy(&value, bytes, sizeof value);
  if (!normalised || std::is_floating_point_v<Component>) return static_cast<double>(value);
  return std::max(-1.0,
                  static_cast<double>(value) / static_cast<double>(std::numeric_limits<Component>::max()));
}

auto componentReader(int type) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return readComponent<std::int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return readComponent<std::uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT: return readComponent<std::int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return readComponent<std::uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return readComponent<std::uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return readComponent<float>;
    default: throw FormatError(fmt::format("an accessor has the unknown component type {}", type));
  }
}

struct ElementRun {
  int view;
  std::size_t offset;
  std::size_t count;
  int componentType;
  int components;
  bool normalised;

  [[nodiscard]] std::vector<glm::dvec3> read(const tinygltf::Model& gltf) const {
    const auto reader = componentReader(componentType);
    const std::string_view bytes = gltfViewBytes(gltf, view);
    const auto width = static_cast<std::size_t>(
        tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(componentType)));
    const std::size_t size = width * static_cast<std::size_t>(components);
    const std::size_t stride = std::max(size, gltfItem(gltf.bufferViews, view, "buffer view").byteStride);
    if (offset > bytes.size() || count > bytes.size() ||
        (count > 0 && (count - 1) * stride + size > bytes.size() - offset)) {
      throw FormatError(fmt::format("an accessor runs past the end of buffer view {}", view));
    }
    std::vector<glm::dvec3> elements(count, glm::dvec3(1));
    for (std::size_t element = 0; element < count; ++element) {
      const char* component = &bytes[offset + element * stride];
      for (int axis = 0; axis < std::min(components, 3); ++axis, component += width) {
        elements[element][axis] = reader(component, normalised);
      }
    }
    return elements;
  }
};

}  // namespace

std::string_view gltfViewBytes(const tinygltf::Model& gltf, int view) {
  const tinygltf::BufferView& range = gltfItem(gltf.bufferViews, view, "buffer view");
  const std::vector<unsigned char>& data = gltfItem(gltf.buffers, range.buffer, "buffer").data;
  if (range.byteOffset > data.size() || range.byteLength > data.size() - range.byteOffset) {
    throw FormatError(fmt::format("buffer view {} runs past the end of its buffer", view));
  }
  return {reinterpret_cast<const char*>(data.data()) + range.byteOffset, range.byteLength};
}

std::vector<glm::dvec3> readGltfAccessor(const tinygltf::Model& gltf, int index, int components) {
  const tinygltf::Accessor& accessor = gltfItem(gltf.accessors, index, "accessor");
  const int stored = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
  if (stored < components || stored > 4)
    throw FormatError(fmt::format("accessor {} has the wrong type for its use", index));
  if (accessor.count > 3 * kMaxTriangles) {
    throw FormatError(
        fmt::format("accessor {} holds more than the limit of {} triangles needs", index, kMaxTriangles));
  }
  const auto valuesAt = [&](int view, auto offset, auto count) {
    return ElementRun{view,
                      static_cast<std::size_t>(offset),
                      static_cast<std::size_t>(count),
                      accessor.componentType,
                      stored,
                      accessor.normalized}
        .read(gltf);
  };
  std::vector<glm::dvec3> elements = accessor.bufferView < 0
                                         ? std::vector<glm::dvec3>(accessor.count, glm::dvec3(0))
                                         : valuesAt(accessor.bufferView, accessor.byteOffset, accessor.count);
  const auto& sparse = accessor.sparse;
  if (!sparse.isSparse) return elements;
  const auto values = valuesAt(sparse.values.bufferView, sparse.values.byteOffset, sparse.count);
  const auto places = ElementRun{sparse.indices.bufferView,
                                 static_cast<std::size_t>(sparse.indices.byteOffset),
                                 values.size(),
                                 sparse.indices.componentType,
                                 1,
                                 false}
                          .read(gltf);
  for (std::size_t change = 0; change < places.size(); ++change) {
    const double place = places[change].x;
    if (!(place >= 0 && place < static_cast<double>(elements.size()))) {
      throw FormatError(fmt::format("sparse accessor {} changes an element that it lacks", index));
    }
    elements[static_cast<std::size_t>(place)] = values[change];
  }
  return elements;
}

}  // namespace engine
