#include "engine/io/model.hpp"

#include "engine/io/gltf_reader.hpp"
#include "engine/io/obj_reader.hpp"
#include "engine/io/text.hpp"

namespace engine {
namespace {

RawModel readRawModel(ImportContext& context, const Progress& progress) {
  const std::string bytes = context.source.read(context.file, kMaxModelBytes);
  if (bytes.starts_with("version https://git-lfs")) {
    throw FormatError("this is a Git LFS pointer, not the model; fetch it with 'git lfs pull'");
  }
  return looksLikeGltf(bytes) ? readGltf(bytes, context) : readObj(bytes, context, progress);
}

}  // namespace

Model loadModel(const std::filesystem::path& file, FileSource& source, const Progress& progress) {
  const std::string extension = lowerCase(file.extension().string());
  for (const std::string_view other :
       {".fbx", ".blend", ".dae", ".stl", ".ply", ".uasset", ".3ds", ".usdz"}) {
    if (extension == other)
      throw FileError(file, "this format cannot be read; export it as OBJ, glTF or GLB");
  }
  try {
    ImportContext context{.file = file, .source = source};
    RawModel raw = readRawModel(context, stageOf(progress, 0, 0.7));
    return finishModel(std::move(raw), context, stageOf(progress, 0.7, 1));
  } catch (const FormatError& error) {
    throw FileError(file, error.what());
  }
}

bool hasModelExtension(const std::filesystem::path& file) {
  const std::string extension = lowerCase(file.extension().string());
  return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

}  // namespace engine
