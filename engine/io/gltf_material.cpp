#include "engine/io/gltf_material.hpp"

#include "engine/io/gltf_accessor.hpp"

namespace engine {
namespace {

float numberOr(const tinygltf::Value& value, float fallback) {
  return value.IsNumber() ? static_cast<float>(glm::clamp(value.GetNumberAsDouble(), -1e6, 1e6)) : fallback;
}

glm::vec2 pairOr(const tinygltf::Value& value, float fallback) {
  if (!value.IsArray() || value.ArrayLen() != 2) return glm::vec2(fallback);
  return {numberOr(value.Get(0), fallback), numberOr(value.Get(1), fallback)};
}

void applyTextureTransform(const tinygltf::ExtensionMap& extensions, GltfMaterials::Converted& converted) {
  const auto found = extensions.find("KHR_texture_transform");
  if (found == extensions.end() || !found->second.IsObject()) return;
  const tinygltf::Value& transform = found->second;
  const glm::vec2 scale = pairOr(transform.Get("scale"), 1);
  const float angle = numberOr(transform.Get("rotation"), 0);
  converted.surface.uvTransform = {scale.x * glm::vec2(std::cos(angle), -std::sin(angle)),
                                   scale.y * glm::vec2(std::sin(angle), std::cos(angle)),
                                   pairOr(transform.Get("offset"), 0)};
  converted.uvSet =
      static_cast<int>(numberOr(transform.Get("texCoord"), static_cast<float>(converted.uvSet)));
}

}  // namespace

std::string decodedUri(std::string_view uri) {
  std::string path;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned code = 0;
    const std::string_view digits = uri.substr(at + 1, 2);
    const bool escaped =
        uri[at] == '%' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data() == 2;
    path += escaped ? static_cast<char>(code) : uri[at];
    if (escaped) at += 2;
  }
  return path;
}

std::shared_ptr<const Image> GltfMaterials::imageOf(int texture) {
  if (texture < 0) return nullptr;
  const int source = gltfItem(gltf_.textures, texture, "texture").source;
  if (source < 0) {
    context_.warn(fmt::format("texture {} has no PNG or JPEG image and is left out", texture));
    return nullptr;
  }
  const auto [entry, isNew] = images_.try_emplace(source);
  if (!isNew) return entry->second;
  const tinygltf::Image& image = gltfItem(gltf_.images, source, "image");
  if (!image.uri.empty()) return entry->second = context_.loadTexture(context_.file, decodedUri(image.uri));
  const std::string_view bytes =
      image.bufferView >= 0
          ? gltfViewBytes(gltf_, image.bufferView)
          : std::string_view(reinterpret_cast<const char*>(image.image.data()), image.image.size());
  return entry->second =
             context_.decodeTexture(image.name.empty() ? fmt::format("image {}", source) : image.name, bytes);
}

GltfMaterials::Converted GltfMaterials::convert(int index) {
  Converted converted;
  if (index < 0) return converted;
  const tinygltf::Material& source = gltfItem(gltf_.materials, index, "material");
  const tinygltf::TextureInfo& base = source.pbrMetallicRoughness.baseColorTexture;
  const std::vector<double>& factor = source.pbrMetallicRoughness.baseColorFactor;
  Material& material = converted.surface.material;
  material.colour = factor.size() == 4
                        ? glm::clamp(glm::dvec4(factor[0], factor[1], factor[2], factor[3]), 0.0, 1.0)
                        : glm::dvec4(1);
  material.texture = imageOf(base.index);
  material.normalMap = imageOf(source.normalTexture.index);
  material.doubleSided = source.doubleSided;
  if (source.alphaMode == "MASK") {
    material.alphaMode = AlphaMode::Cutout;
    material.alphaCutoff = static_cast<float>(glm::clamp(source.alphaCutoff, 0.0, 1.0));
  }
  if (source.alphaMode == "BLEND") material.alphaMode = AlphaMode::Blend;
  settleAlphaMode(material);

  converted.uvSet = base.index >= 0 ? base.texCoord : source.normalTexture.texCoord;
  applyTextureTransform(base.index >= 0 ? base.extensions : source.normalTexture.extensions, converted);
  if (const int sampler = material.texture ? gltfItem(gltf_.textures, base.index, "texture").sampler : -1;
      sampler >= 0) {
    const tinygltf::Sampler& wrap = gltfItem(gltf_.samplers, sampler, "sampler");
    material.repeats = wrap.wrapS != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE ||
                       wrap.wrapT != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
  }
  return converted;
}

}  // namespace engine
