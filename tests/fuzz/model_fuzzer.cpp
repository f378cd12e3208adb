// The input is a model, and also every file that it names: an OBJ can be its own MTL.
#include "engine/io/model.hpp"

namespace {

class OneFile : public engine::FileSource {
 public:
  explicit OneFile(std::string_view bytes) : bytes_(bytes) {}
  std::string read(const std::filesystem::path& /*file*/, std::size_t /*limit*/) override {
    return std::string(bytes_);
  }
  std::optional<std::filesystem::path> find(const std::filesystem::path& /*from*/,
                                            std::string_view reference) override {
    return reference;
  }

 private:
  std::string_view bytes_;
};

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  OneFile source({data, size});
  try {
    const engine::Mesh mesh = engine::loadModel("fuzzed.obj", source).mesh;
    if (!std::isfinite(mesh.area())) std::abort();
  } catch (const engine::FileError&) {  // a refusal is a right answer
  }
  return 0;
}
