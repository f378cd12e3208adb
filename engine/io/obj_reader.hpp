#pragma once

#include "engine/io/raw_model.hpp"

namespace engine {

/// Throws `FormatError`, with the line.
RawModel readObj(std::string_view text, ImportContext& context, const Progress& progress);

}  // namespace engine
