#include "engine/io/glb_document.hpp"

#include <bit>

#include "engine/io/image_file.hpp"

namespace engine {
namespace {

// glTF takes these numbers from OpenGL.
constexpr int kFloatComponent = 5126;
constexpr int kUnsignedIntComponent = 5125;
constexpr int kVertexTarget = 34962;
constexpr int kIndexTarget = 34963;
constexpr int kWrapRepeat = 10497;
constexpr int kWrapClamp = 33071;

std::size_t paddedToFour(std::size_t size) { return (size + 3) / 4 * 4; }

}  // namespace

GlbDocument::GlbDocument()
    : json_{{"asset", {{"version", "2.0"}, {"generator", "mazeview"}}},
            {"scene", 0},
            {"scenes", {{{"nodes", {0}}}}}} {}

GlbDocument::Index GlbDocument::add(const std::string& array, nlohmann::json item) {
  json_[array].push_back(std::move(item));
  return json_[array].size() - 1;
}

void GlbDocument::requireExtension(const std::string& name) {
  add("extensionsUsed", name);
  add("extensionsRequired", name);
}

GlbDocument::Index GlbDocument::addView(std::size_t bytes, Producer produce, nlohmann::json view) {
  view.update({{"buffer", 0}, {"byteOffset", binarySize_}, {"byteLength", bytes}});
  binarySize_ += paddedToFour(bytes);
  producers_.push_back(std::move(produce));
  return add("bufferViews", std::move(view));
}

GlbDocument::Index GlbDocument::addTexture(const Image& image, bool repeats) {
  if (!images_.contains(&image)) {
    const std::string png = encodePng(image);
    const Index view = addView(png.size(), [png](BufferedWriter& writer) { writer.write(png); });
    images_[&image] = add("images", {{"bufferView", view}, {"mimeType", "image/png"}});
  }
  const int wrap = repeats ? kWrapRepeat : kWrapClamp;
  const Index sampler = add("samplers", {{"wrapS", wrap}, {"wrapT", wrap}});
  return add("textures", {{"source", images_[&image]}, {"sampler", sampler}});
}

GlbDocument::Index GlbDocument::addMaterial(const std::string& name, const Material& material) {
  const glm::vec4 colour = material.colour;
  nlohmann::json surface{{"baseColorFactor", {colour.r, colour.g, colour.b, colour.a}},
                         {"metallicFactor", 0}};
  if (material.texture)
    surface["baseColorTexture"] = {{"index", addTexture(*material.texture, material.repeats)}};
  nlohmann::json item{
      {"name", name}, {"pbrMetallicRoughness", surface}, {"doubleSided", material.doubleSided}};
  if (material.normalMap)
    item["normalTexture"] = {{"index", addTexture(*material.normalMap, material.repeats)}};
  if (material.alphaMode == AlphaMode::Blend) item["alphaMode"] = "BLEND";
  if (material.alphaMode == AlphaMode::Cutout)
    item.update({{"alphaMode", "MASK"}, {"alphaCutoff", material.alphaCutoff}});
  return add("materials", std::move(item));
}

nlohmann::json GlbDocument::addVertices(std::size_t count, const Bounds& bounds, Producer produce) {
  const Index view = addView(count * sizeof(Vertex), std::move(produce),
                             {{"byteStride", sizeof(Vertex)}, {"target", kVertexTarget}});
  const auto accessor = [&](std::size_t offset, const char* type) {
    return add("accessors", {{"bufferView", view},
                             {"byteOffset", offset},
                             {"count", count},
                             {"componentType", kFloatComponent},
                             {"type", type}});
  };
  const Index positions = accessor(offsetof(Vertex, position), "VEC3");
  json_["accessors"][positions].update({{"min", {bounds.low.x, bounds.low.y, bounds.low.z}},
                                        {"max", {bounds.high.x, bounds.high.y, bounds.high.z}}});
  return {{"POSITION", positions},
          {"NORMAL", accessor(offsetof(Vertex, normal), "VEC3")},
          {"TEXCOORD_0", accessor(offsetof(Vertex, uv), "VEC2")},
          {"COLOR_0", accessor(offsetof(Vertex, colour), "VEC3")}};
}

GlbDocument::Index GlbDocument::addIndices(std::size_t count, Producer produce) {
  const Index view = addView(count * sizeof(VertexIndex), std::move(produce), {{"target", kIndexTarget}});
  return add(
      "accessors",
      {{"bufferView", view}, {"count", count}, {"componentType", kUnsignedIntComponent}, {"type", "SCALAR"}});
}

GlbDocument::Index GlbDocument::addVectors(std::size_t count, std::size_t components, Producer produce,
                                           bool perVertex) {
  nlohmann::json use = nlohmann::json::object();
  if (perVertex) use["target"] = kVertexTarget;
  const Index view = addView(count * components * sizeof(float), std::move(produce), use);
  return add("accessors", {{"bufferView", view},
                           {"count", count},
                           {"componentType", kFloatComponent},
                           {"type", fmt::format("VEC{}", components)}});
}

void GlbDocument::write(std::ostream& out, std::size_t nodeCount, const Producer& nodes) const {
  static_assert(std::endian::native == std::endian::little);
  nlohmann::json complete = json_;
  complete["buffers"] = {{{"byteLength", binarySize_}}};
  const std::string members = complete.dump().substr(1);
  const auto writeJson = [&](BufferedWriter& writer) {
    writer.write(R"({"nodes":[{"name":"maze","children":[1)");
    for (std::size_t node = 2; node <= nodeCount; ++node) writer.print(FMT_COMPILE(",{}"), node);
    writer.write("]}");
    nodes(writer);
    writer.write("],");
    writer.write(members);
    while (writer.size() % 4 != 0) writer.write(" ");
  };
  BufferedWriter counter(nullptr);  // the header gives the length before the text
  writeJson(counter);

  BufferedWriter writer(&out);
  const auto writeSize = [&](std::size_t size) { writer.writeBytesOf(static_cast<std::uint32_t>(size)); };
  constexpr std::size_t kHeaders = 12 + 8 + 8;
  writer.write("glTF");
  writeSize(2);
  writeSize(kHeaders + counter.size() + binarySize_);
  writeSize(counter.size());
  writer.write("JSON");
  writeJson(writer);
  writeSize(binarySize_);
  writer.write({"BIN\0", 4});
  for (const Producer& produce : producers_) {
    produce(writer);
    while (writer.size() % 4 != 0) writer.writeBytesOf('\0');
  }
}

}  // namespace engine
