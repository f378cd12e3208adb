#include "engine/io/gltf_reader.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <numeric>

#include "engine/io/gltf_accessor.hpp"
#include "engine/io/gltf_material.hpp"

namespace engine {
namespace {

/// Extensions that are honoured, or that change nothing that is shown here.
bool isSupported(std::string_view extension) {
  return extension == "KHR_texture_transform" || extension == "KHR_mesh_quantization" ||
         extension == "KHR_materials_unlit" || extension == "KHR_lights_punctual";
}

/// Keeps the bytes of an image in a data URI, to be decoded within our limits if it is used.
bool keepImageBytes(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                    int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
  if (image->uri.empty() && image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

tinygltf::Model parseGltf(std::string_view bytes, ImportContext& context) {
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keepImageBytes, nullptr);
  tinygltf::Model gltf;
  std::string error;
  std::string ignored;
  const std::string folder = context.file.parent_path().string();
  const auto size = static_cast<unsigned>(bytes.size());
  const bool loaded =
      bytes.starts_with("glTF")
          ? loader.LoadBinaryFromMemory(&gltf, &error, &ignored,
                                        reinterpret_cast<const unsigned char*>(bytes.data()), size, folder)
          : loader.LoadASCIIFromString(&gltf, &error, &ignored, bytes.data(), size, folder);
  for (const std::string& extension : gltf.extensionsRequired) {
    if (!isSupported(extension)) {
      throw FormatError(fmt::format(
          "the file needs the extension {}, which is not supported; export it without", excerpt(extension)));
    }
  }
  if (!loaded) throw FormatError("this is not valid glTF: " + excerpt(error.substr(0, error.find('\n'))));
  for (const tinygltf::Buffer& buffer : gltf.buffers) {
    if (!buffer.uri.empty() && !buffer.uri.starts_with("data:"))
      context.source.find(context.file, decodedUri(buffer.uri));
  }
  return gltf;
}

glm::dmat4 matrixOf(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 matrix(1);
  if (node.translation.size() == 3) matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
  if (const auto& turn = node.rotation; turn.size() == 4) {
    matrix *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
  }
  return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

/// Three vertex numbers for each triangle of a list, strip or fan.
std::vector<RawModel::Index> trianglesOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                                         std::size_t vertices) {
  std::vector<RawModel::Index> order;
  if (primitive.indices < 0) {
    order.resize(vertices);
    std::iota(order.begin(), order.end(), 0U);
  } else {
    for (const glm::dvec3& index : readGltfAccessor(gltf, primitive.indices, 1)) {
      if (!(index.x >= 0 && index.x < static_cast<double>(vertices))) {
        throw FormatError(
            fmt::format("a triangle uses vertex {}, but its primitive has only {}", index.x, vertices));
      }
      order.push_back(static_cast<RawModel::Index>(index.x));
    }
  }
  if (primitive.mode == TINYGLTF_MODE_TRIANGLES) return order;
  std::vector<RawModel::Index> list;
  for (std::size_t last = 2; last < order.size(); ++last) {
    const bool fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    const std::size_t swap = fan ? 0 : last % 2;
    list.insert(list.end(), {order[fan ? 0 : last - 2 + swap], order[last - 1 - swap], order[last]});
  }
  return list;
}

class SceneFlattener {
 public:
  SceneFlattener(const tinygltf::Model& gltf, ImportContext& context)
      : gltf_(gltf), materials_(gltf, context) {}

  RawModel flatten() {
    std::vector<std::pair<int, glm::dmat4>> pending;
    for (const int root : roots()) pending.emplace_back(root, 1);
    if (gltf_.nodes.empty()) {
      for (const tinygltf::Mesh& mesh : gltf_.meshes) addMesh(mesh, glm::dmat4(1));
    }
    for (std::size_t next = 0; next < pending.size(); ++next) {
      if (next >= gltf_.nodes.size()) throw FormatError("the nodes do not form a tree");
      const tinygltf::Node& node = gltfItem(gltf_.nodes, pending[next].first, "node");
      const glm::dmat4 matrix = pending[next].second * matrixOf(node);
      if (node.mesh >= 0) addMesh(gltfItem(gltf_.meshes, node.mesh, "mesh"), matrix);
      for (const int child : node.children) pending.emplace_back(child, matrix);
    }
    return std::move(raw_);
  }

 private:
  struct SurfaceUse {
    RawModel::Index surface = 0;
    int uvSet = 0;
  };

  [[nodiscard]] std::vector<int> roots() const {
    if (!gltf_.scenes.empty()) return gltfItem(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene").nodes;
    std::vector<int> nodes(gltf_.nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    for (const tinygltf::Node& node : gltf_.nodes) {
      for (const int child : node.children) {
        if (child >= 0 && child < std::ssize(nodes)) nodes[static_cast<std::size_t>(child)] = -1;
      }
    }
    std::erase(nodes, -1);
    return nodes;
  }

  SurfaceUse surfaceFor(int material) {
    const auto [entry, isNew] = surfaces_.try_emplace(material);
    if (isNew) {
      const auto [surface, uvSet] = materials_.convert(material);
      entry->second = {static_cast<RawModel::Index>(raw_.surfaces.size()), uvSet};
      raw_.surfaces.push_back(surface);
    }
    return entry->second;
  }

  void addMesh(const tinygltf::Mesh& mesh, const glm::dmat4& matrix) {
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION"))
        addPrimitive(primitive, matrix);
    }
  }

  void addPrimitive(const tinygltf::Primitive& primitive, const glm::dmat4& matrix) {
    const auto positions = readGltfAccessor(gltf_, primitive.attributes.at("POSITION"), 3);
    const auto attribute = [&](const std::string& name, int components) {
      if (!primitive.attributes.contains(name)) return std::vector<glm::dvec3>();
      auto values = readGltfAccessor(gltf_, primitive.attributes.at(name), components);
      if (values.size() != positions.size())
        throw FormatError(fmt::format("{} and POSITION differ in length", name));
      return values;
    };
    const std::vector<RawModel::Index> triangles = trianglesOf(gltf_, primitive, positions.size());
    raw_.checkRoomFor(triangles.size() / 3);
    if (raw_.positions.size() + positions.size() > 3 * kMaxTriangles) {
      throw FormatError(fmt::format("the model has more than the limit of {} vertices", 3 * kMaxTriangles));
    }
    const SurfaceUse use = surfaceFor(primitive.material);
    const auto normals = attribute("NORMAL", 3);
    const auto uvs = attribute(fmt::format("TEXCOORD_{}", use.uvSet), 2);
    const auto colours = attribute("COLOR_0", 3);
    if (primitive.material < 0 && !colours.empty()) raw_.surfaces[use.surface].material.colour = glm::vec4(1);

    const auto base = static_cast<RawModel::Index>(raw_.positions.size());
    const glm::dmat3 forNormals = glm::transpose(glm::inverse(glm::dmat3(matrix)));
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
      raw_.positions.emplace_back(matrix * glm::dvec4(positions[vertex], 1));
      if (!std::isfinite(glm::length(raw_.positions.back())))
        throw FormatError("a position is not a finite number");
      raw_.normals.emplace_back(normals.empty() ? glm::dvec3(0)
                                                : glm::normalize(forNormals * normals[vertex]));
      raw_.uvs.emplace_back(uvs.empty() ? glm::dvec3(0) : uvs[vertex]);
      const bool coloured = !colours.empty() && std::isfinite(glm::length(colours[vertex]));
      raw_.colours.emplace_back(coloured ? glm::clamp(colours[vertex], 0.0, 1.0) : glm::dvec3(1));
    }
    const bool mirrors = glm::determinant(glm::dmat3(matrix)) < 0;
    const auto corner = [&](RawModel::Index vertex) {
      return RawModel::Corner{base + vertex, base + vertex, uvs.empty() ? RawModel::kAbsent : base + vertex};
    };
    forEachTriangle(triangles, [&](RawModel::Index a, RawModel::Index b, RawModel::Index c) {
      raw_.triangles.push_back({{corner(a), corner(mirrors ? c : b), corner(mirrors ? b : c)}, use.surface});
    });
  }

  const tinygltf::Model& gltf_;
  GltfMaterials materials_;
  std::map<int, SurfaceUse> surfaces_;
  RawModel raw_;
};

}  // namespace

bool looksLikeGltf(std::string_view bytes) { return bytes.starts_with("glTF") || looksLikeJson(bytes); }

RawModel readGltf(std::string_view bytes, ImportContext& context) {
  const tinygltf::Model gltf = parseGltf(bytes, context);
  return SceneFlattener(gltf, context).flatten();
}

}  // namespace engine
