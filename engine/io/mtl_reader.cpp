#include "engine/io/mtl_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <sstream>

#include "engine/io/obj_statements.hpp"

namespace engine {
namespace {

/// Gives `-s` and `-o` the three numbers that tinyobjloader always takes, and drops other options.
std::string cleanMapArguments(std::string_view arguments) {
  std::string clean;
  while (arguments.starts_with('-')) {
    const std::string option = lowerCase(takeWord(arguments));
    const bool takesWord = option == "-clamp" || option == "-imfchan" || option == "-type" ||
                           option == "-cc" || option == "-colorspace" || option.starts_with("-blend");
    std::vector<std::string> values;
    if (takesWord) values.push_back(lowerCase(takeWord(arguments)));
    for (std::string_view rest = arguments; !takesWord && values.size() < 3; arguments = rest) {
      std::string number = withDecimalPoints(takeWord(rest));
      if (!parseNumber<double>(number) || rest.empty()) break;
      values.push_back(std::move(number));
    }
    if (option == "-s" || option == "-o") values.resize(3, option == "-s" ? "1" : "0");
    if (option == "-s" || option == "-o" || option == "-clamp")
      clean += fmt::format("{} {} ", option, fmt::join(values, " "));
  }
  return clean += unquoted(arguments);
}

/// The statements that matter here, spelled as tinyobjloader wants them. It would cut a material's name at
/// a blank, so each is called by its place in `names`.
std::string cleanMtl(std::string_view text, std::vector<std::string>& names) {
  static const std::map<std::string_view, std::string_view> kMaps{{"map_kd", "map_Kd"}, {"map_d", "map_d"},
                                                                  {"map_bump", "bump"}, {"bump", "bump"},
                                                                  {"norm", "norm"},     {"map_kn", "norm"}};
  std::string clean;
  StatementReader reader(text);
  while (const auto statement = reader.next()) {
    const auto& [keyword, arguments] = *statement;
    const std::string numbers = withDecimalPoints(arguments);
    if (keyword == "newmtl") {
      clean += fmt::format("newmtl {}\nKd -1 -1 -1\n", names.size());  // tells an absent Kd
      names.emplace_back(unquoted(arguments));
    }
    if (keyword == "kd") clean += fmt::format("Kd {0} {0} {0}\n", numbers);  // one number means grey
    if (keyword == "d" && !arguments.starts_with("-halo")) clean += fmt::format("d {}\n", numbers);
    if (keyword == "tr") clean += fmt::format("Tr {}\n", numbers);
    if (kMaps.contains(keyword))
      clean += fmt::format("{} {}\n", kMaps.at(keyword), cleanMapArguments(arguments));
  }
  return clean;
}

/// `texture`, or white, with the alpha of `mask`; or with its brightness, if it is opaque.
std::shared_ptr<const Image> withAlphaFrom(const Image* texture, const Image& mask) {
  const bool hasAlpha = std::ranges::any_of(mask.values, [](Pixel pixel) { return pixel.a < 255; });
  auto merged = std::make_shared<Image>(texture != nullptr ? glm::max(texture->size, mask.size) : mask.size,
                                        Pixel(255));
  forEachTexel(merged->size, [&](glm::ivec2 at) {
    const glm::vec2 uv = (glm::vec2(at) + 0.5F) / glm::vec2(merged->size);
    if (texture != nullptr) (*merged)[at] = texture->sample(uv);
    (*merged)[at].a = hasAlpha ? mask.sample(uv).a : mask.sample(uv).g;
  });
  return merged;
}

/// `bump` names a height map by the standard, but a normal map in Blender's files. Those are bluish.
bool isNormalMap(const Image& image) {
  const glm::vec4 mean = meanColour(image, image.size.y);
  return mean.b > 1.5F * std::max(mean.r, mean.g);
}

glm::vec4 colourOf(const tinyobj::material_t& source, bool textured) {
  const glm::dvec3 diffuse(source.diffuse[0], source.diffuse[1], source.diffuse[2]);
  glm::vec4 colour = textured ? glm::vec4(1) : Material{}.colour;
  const bool meant = diffuse.r >= 0 && std::isfinite(glm::length(diffuse)) &&
                     (source.diffuse_texname.empty() || diffuse != glm::dvec3(0));
  if (meant) colour = {glm::convertSRGBToLinear(glm::vec3(glm::clamp(diffuse, 0.0, 1.0))), 1};
  // Exporters disagree on which way d and Tr run, and nobody means a wall to be invisible.
  if (source.dissolve > 0.01 && source.dissolve < 1) colour.a = static_cast<float>(source.dissolve);
  return colour;
}

}  // namespace

void MaterialLibrary::add(std::string_view arguments) {
  if (const auto whole = context_.source.find(context_.file, unquoted(arguments))) return read(*whole);
  // Several names, each of which may hold blanks: one ends where a word ends in ".mtl".
  for (std::string name; !arguments.empty();) {
    name += takeWord(arguments);
    if (!arguments.empty() && !lowerCase(unquoted(name)).ends_with(".mtl")) {
      name += ' ';
      continue;
    }
    if (const auto found = context_.source.find(context_.file, unquoted(name))) {
      read(*found);
    } else {
      context_.warn(fmt::format("the material library {} was not found", excerpt(name)));
      anyMissing_ = true;
    }
    name.clear();
  }
}

void MaterialLibrary::read(const std::filesystem::path& library) {
  if (std::ranges::count(libraries_, library) > 0) return;
  libraries_.push_back(library);
  std::vector<tinyobj::material_t> materials;
  std::vector<std::string> names;
  try {
    std::istringstream clean(cleanMtl(context_.source.read(library, 16 * kMebibyte), names));
    std::map<std::string, int> numbers;
    std::string ignored;
    tinyobj::LoadMtl(&numbers, &materials, &clean, &ignored, &ignored);
  } catch (const std::runtime_error& error) {
    context_.warn(fmt::format("the material library {} is left out: {}", excerpt(library.filename().string()),
                              error.what()));
    anyMissing_ = true;
  }
  for (tinyobj::material_t& material : materials) {
    if (const auto place = parseNumber<std::size_t>(material.name)) material.name = names.at(*place);
    byLowerCaseName_.emplace(lowerCase(material.name), Entry{material, library});
  }
}

RawModel::Surface MaterialLibrary::surface(const std::string& name) {
  const auto [first, last] = byLowerCaseName_.equal_range(lowerCase(name));
  if (first == last) {
    const bool meansNone = name.empty() || name == "(null)" || name == "None";
    if (!anyMissing_ && !meansNone)
      context_.warn(fmt::format("no material library has the material {}", excerpt(name)));
    return {};
  }
  const auto exact =
      std::find_if(first, last, [&](const auto& entry) { return entry.second.material.name == name; });
  const Entry& entry = (exact == last ? first : exact)->second;
  const tinyobj::material_t& source = entry.material;
  const auto load = [&](const std::string& reference) {
    return reference.empty() ? nullptr : context_.loadTexture(entry.library, reference);
  };

  Material material{.texture = load(source.diffuse_texname),
                    .normalMap = load(source.normal_texname),
                    .alphaMode = AlphaMode::Blend};
  material.colour = colourOf(source, material.texture != nullptr);
  if (const auto mask = load(source.alpha_texname); mask && mask != material.texture) {
    material.texture = withAlphaFrom(material.texture.get(), *mask);
  }
  if (const auto bump = load(source.bump_texname); bump && !material.normalMap && isNormalMap(*bump))
    material.normalMap = bump;
  settleAlphaMode(material);

  const tinyobj::texture_option_t& options =
      source.diffuse_texname.empty() ? source.alpha_texopt : source.diffuse_texopt;
  material.repeats = !options.clamp;
  const auto tame = [](const tinyobj::real_t* pair) {
    return glm::vec2(glm::clamp(glm::dvec2(pair[0], pair[1]), -1e6, 1e6));
  };
  const glm::vec2 scale = tame(options.scale);
  const glm::vec2 offset = tame(options.origin_offset);
  // The options are for v running upwards, and the UVs have been turned to run downwards.
  return {material, {{scale.x, 0}, {0, scale.y}, {offset.x, 1 - scale.y - offset.y}}};
}

}  // namespace engine
