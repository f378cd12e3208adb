#pragma once

#include <nlohmann/json.hpp>

#include <map>

#include "engine/core/mesh.hpp"
#include "engine/io/buffered_writer.hpp"

namespace engine {

/// The JSON of a GLB, and a plan of its binary chunk, whose bytes are made only while they are written.
class GlbDocument {
 public:
  /// Position in one of the document's arrays.
  using Index = std::size_t;
  using Producer = std::function<void(BufferedWriter&)>;

  GlbDocument();

  Index add(const std::string& array, nlohmann::json item);
  void requireExtension(const std::string& name);
  Index addMaterial(const std::string& name, const Material& material);
  /// Returns a primitive's attributes. `produce` writes `count` of `Vertex`, which lie within `bounds`
  /// exactly.
  nlohmann::json addVertices(std::size_t count, const Bounds& bounds, Producer produce);
  /// Returns the accessor. `produce` writes `count` of `VertexIndex`.
  Index addIndices(std::size_t count, Producer produce);
  /// Returns the accessor. `produce` writes `count` vectors of floats.
  Index addVectors(std::size_t count, std::size_t components, Producer produce, bool perVertex);

  /// `nodes` writes the JSON of the nodes, each after a comma; they become the children of one root.
  void write(std::ostream& out, std::size_t nodeCount, const Producer& nodes) const;

 private:
  Index addView(std::size_t bytes, Producer produce, nlohmann::json view = nlohmann::json::object());
  Index addTexture(const Image& image, bool repeats);

  nlohmann::json json_;
  std::vector<Producer> producers_;
  std::size_t binarySize_ = 0;
  std::map<const Image*, Index> images_;
};

}  // namespace engine
