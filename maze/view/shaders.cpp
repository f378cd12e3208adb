#include "maze/view/shaders.hpp"

#include "maze/scene/assets.hpp"

namespace maze {

engine::ProgramCache makeProgramCache() {
  return engine::ProgramCache({
      .sourceOf =
          [](std::string_view name) { return std::string(embeddedFile("shaders/" + std::string(name))); },
      .switches = {"SOFTWARE",     "RAW_TEXELS",   "PLAIN",       "SOFT_SHADOWS", "HIGH_SUN",      "NIGHT",
                   "ORTHOGRAPHIC", "FALSE_COLOUR", "SHAPED",      "VEIL_SHADOWS", "VARIANTS",      "SOLIDS",
                   "FLOOR",        "MEAN_FLOOR",   "TEXTURED",    "NORMAL_MAP",   "BAKED_NORMALS", "FACETED",
                   "CUTOUT",       "BLENDED",      "DOUBLE_SIDED"},
      .samplers = {"materialTexture", "materialNormalMap", "wallBits", "wallDensity", "facades", "wallViews",
                   "groundTexture", "clouds", "pathBits", "pathDensity", "paint"},
  });
}

}  // namespace maze
