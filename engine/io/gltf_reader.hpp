#pragma once

#include "engine/io/raw_model.hpp"

namespace engine {

/// True for a GLB, or for JSON.
bool looksLikeGltf(std::string_view bytes);

/// The default scene as one model. Throws `FormatError`.
RawModel readGltf(std::string_view bytes, ImportContext& context);

}  // namespace engine
