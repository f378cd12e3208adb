// tinyobjloader parses the geometry. It is fed one checked and cleaned statement at a time, through its
// callback interface, because on its own it misreads much that exporters write, without a word.
#include "engine/io/obj_reader.hpp"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <istream>

#include "engine/core/triangulate.hpp"
#include "engine/io/mtl_reader.hpp"
#include "engine/io/obj_statements.hpp"

namespace engine {
namespace {

class ObjFeed : public std::streambuf {
 public:
  ObjFeed(std::string_view text, ImportContext& context, const Progress& progress)
      : statements_(text), context_(context), materials_(context), progress_(progress) {}

  RawModel read() {
    using tinyobj::real_t;
    tinyobj::callback_t callbacks;
    callbacks.normal_cb = [](void* feed, real_t x, real_t y, real_t z) {
      of(feed).raw_.normals.emplace_back(x, y, z);
    };
    callbacks.texcoord_cb = [](void* feed, real_t u, real_t v, real_t) {
      of(feed).raw_.uvs.emplace_back(u, 1 - v);
    };
    callbacks.index_cb = [](void* feed, tinyobj::index_t* corners, int count) {
      of(feed).addFace({corners, static_cast<std::size_t>(count)});
    };
    std::istream stream(this);
    stream.exceptions(std::ios::badbit);  // lets our errors out
    tinyobj::LoadObjWithCallback(stream, callbacks, this);

    for (const EarlyFace& face : earlyFaces_) addTriangles(face.corners, face.surface, face.line);
    settleColours();
    raw_.surfaces.resize(surfaces_.size());
    for (const auto& [name, index] : surfaces_) raw_.surfaces[index] = materials_.surface(name);
    for (RawModel::Surface& surface : raw_.surfaces) {
      if (!raw_.colours.empty() && surface.material == Material{}) surface.material.colour = glm::vec4(1);
    }
    return std::move(raw_);
  }

 protected:
  int_type underflow() override {
    while (const auto statement = statements_.next()) {
      if (++count_ % (1U << 14U) == 0) progress_(statements_.lines().shareRead());
      const auto& [keyword, arguments] = *statement;
      if (keyword == "v") addPosition(withDecimalPoints(arguments));
      if (keyword == "vn" || keyword == "vt") return offer(keyword, withDecimalPoints(arguments));
      if (keyword == "f") return offer(keyword, checkedFace(arguments));
      if (keyword == "mtllib") materials_.add(arguments);
      if (keyword == "usemtl") {
        material_ = unquoted(arguments);
        surface_.reset();
      }
    }
    return traits_type::eof();
  }

 private:
  /// A face that uses a vertex from further down the file.
  struct EarlyFace {
    std::vector<RawModel::Corner> corners;
    RawModel::Index surface;
    std::size_t line;
  };

  static ObjFeed& of(void* feed) { return *static_cast<ObjFeed*>(feed); }
  [[nodiscard]] std::size_t line() const { return statements_.lines().number(); }

  int_type offer(std::string_view keyword, std::string_view arguments) {
    offered_.assign(keyword).append(1, ' ').append(arguments).append(1, '\n');
    setg(offered_.data(), offered_.data(), offered_.data() + offered_.size());
    return traits_type::to_int_type(offered_.front());
  }

  /// The callbacks would read "nan" as 0, drop the colour, and round a far position to a float.
  void addPosition(std::string_view numbers) {
    glm::dvec3& position = raw_.positions.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view word = takeWord(numbers);
      if (word.empty()) throw FormatError(line(), "a vertex has fewer than three coordinates");
      const auto value = parseNumber<double>(word);
      if (!value)
        throw FormatError(line(), fmt::format("the coordinate {} is not a finite number", excerpt(word)));
      position[axis] = *value;
    }
    glm::vec3 colour{};
    for (int channel = 0; channel < 3; ++channel) {
      const auto value = parseNumber<float>(takeWord(numbers));
      if (!value) return;
      colour[channel] = *value;
    }
    raw_.colours.resize(raw_.positions.size() - 1, glm::vec3(255));
    raw_.colours.push_back(colour);
    brightest_ = std::max({brightest_, colour.r, colour.g, colour.b});
  }

  [[nodiscard]] std::string_view checkedFace(std::string_view corners) const {
    constexpr int kMostDigits = 9;  // more could overflow an int
    int digits = 0;
    for (const char letter : corners) {
      digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
      if (digits > kMostDigits || (digits == 0 && letter != '/' && letter != '-' && letter != '+' &&
                                   letter != ' ' && letter != '\t')) {
        throw FormatError(line(),
                          fmt::format("the face {} is not a list of vertex numbers", excerpt(corners)));
      }
    }
    return corners;
  }

  void addFace(std::span<const tinyobj::index_t> indices) {
    if (indices.size() > kMaxFaceCorners) {
      throw FormatError(
          line(), fmt::format("a face has {} corners; the limit is {}", indices.size(), kMaxFaceCorners));
    }
    if (indices.size() < 3) context_.warn("a face has fewer than three corners and is left out");
    const auto resolve = [](int number, std::size_t count) {
      const auto index = number > 0 ? number - 1 : static_cast<std::int64_t>(count) + number;
      return number == 0 || index < 0 ? RawModel::kAbsent : static_cast<RawModel::Index>(index);
    };
    corners_.clear();
    bool early = false;
    for (const tinyobj::index_t& index : indices) {
      corners_.push_back({resolve(index.vertex_index, raw_.positions.size()),
                          resolve(index.normal_index, raw_.normals.size()),
                          resolve(index.texcoord_index, raw_.uvs.size())});
      if (corners_.back().position == RawModel::kAbsent) {
        throw FormatError(
            line(), fmt::format("a face uses vertex {}, but vertices count from 1 and there are {} so far",
                                index.vertex_index, raw_.positions.size()));
      }
      early = early || corners_.back().position >= raw_.positions.size();
    }
    if (!surface_)
      surface_ =
          surfaces_.try_emplace(material_, static_cast<RawModel::Index>(surfaces_.size())).first->second;
    if (early) {
      earlyFaces_.push_back({corners_, *surface_, line()});
    } else {
      addTriangles(corners_, *surface_, line());
    }
  }

  void addTriangles(const std::vector<RawModel::Corner>& corners, RawModel::Index surface,
                    std::size_t faceLine) {
    points_.clear();
    for (const RawModel::Corner& corner : corners) {
      if (corner.position >= raw_.positions.size()) {
        throw FormatError(faceLine, fmt::format("a face uses vertex {}, but the file has only {}",
                                                corner.position + 1, raw_.positions.size()));
      }
      points_.push_back(raw_.positions[corner.position]);
    }
    triangulate(points_, triangles_);
    raw_.checkRoomFor(triangles_.size() / 3);
    forEachTriangle(triangles_, [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
      raw_.triangles.push_back({{corners[a], corners[b], corners[c]}, surface});
    });
  }

  /// Colours come as sRGB, up to 1 or up to 255.
  void settleColours() {
    const float full = brightest_ > 1.5F ? 255.0F : 1.0F;
    for (glm::vec3& colour : raw_.colours)
      colour = glm::convertSRGBToLinear(glm::clamp(colour / full, 0.0F, 1.0F));
  }

  StatementReader statements_;
  ImportContext& context_;
  MaterialLibrary materials_;
  const Progress& progress_;
  RawModel raw_;
  std::size_t count_ = 0;
  float brightest_ = 0;
  std::string material_;
  std::optional<RawModel::Index> surface_;
  std::map<std::string, RawModel::Index> surfaces_;
  std::vector<EarlyFace> earlyFaces_;
  // Kept between statements, for their memory.
  std::string offered_;
  std::vector<RawModel::Corner> corners_;
  std::vector<glm::dvec3> points_;
  std::vector<std::uint32_t> triangles_;
};

}  // namespace

RawModel readObj(std::string_view text, ImportContext& context, const Progress& progress) {
  return ObjFeed(text, context, progress).read();
}

}  // namespace engine
