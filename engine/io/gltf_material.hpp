#pragma once

#include <tiny_gltf.h>

#include "engine/io/raw_model.hpp"

namespace engine {

/// Converts the materials of one glTF file, decoding each image once.
class GltfMaterials {
 public:
  struct Converted {
    RawModel::Surface surface;
    /// The n of the TEXCOORD_n that its textures use.
    int uvSet = 0;
  };

  /// The images of `gltf` must hold their files' bytes, not pixels.
  GltfMaterials(const tinygltf::Model& gltf, ImportContext& context) : gltf_(gltf), context_(context) {}

  /// A negative index gives the default material.
  Converted convert(int index);

 private:
  std::shared_ptr<const Image> imageOf(int texture);

  const tinygltf::Model& gltf_;
  ImportContext& context_;
  std::map<int, std::shared_ptr<const Image>> images_;
};

/// The path in a URI, with its %20 and the like undone.
std::string decodedUri(std::string_view uri);

}  // namespace engine
