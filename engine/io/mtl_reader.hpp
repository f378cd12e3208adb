#pragma once

#include <tiny_obj_loader.h>

#include "engine/io/raw_model.hpp"

namespace engine {

/// The materials of an OBJ's libraries. A material's textures are loaded only if it is used.
class MaterialLibrary {
 public:
  explicit MaterialLibrary(ImportContext& context) : context_(context) {}

  /// Reads the library, or libraries, that a `mtllib` statement names.
  void add(std::string_view arguments);
  /// The default surface, with a warning, if no library has the name.
  RawModel::Surface surface(const std::string& name);

 private:
  struct Entry {
    tinyobj::material_t material;
    std::filesystem::path library;
  };
  void read(const std::filesystem::path& library);

  ImportContext& context_;
  std::multimap<std::string, Entry> byLowerCaseName_;
  std::vector<std::filesystem::path> libraries_;
  bool anyMissing_ = false;
};

}  // namespace engine
