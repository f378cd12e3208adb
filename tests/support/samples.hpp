#pragma once

#include <string>
#include <vector>

#include "engine/core/bounds.hpp"
#include "engine/core/image.hpp"

namespace support {

/// An OBJ of closed boxes, with positions and faces only.
std::string boxesObj(const std::vector<engine::Bounds>& boxes);

// Walls 2 m long, along X and centred.
std::string slabObj(float height = 2.5F, float thickness = 0.2F);
std::string fenceObj();
std::string archObj(float thickness = 0.3F);
/// Solid when seen square on, but open at a slant.
std::string staggeredObj();
/// A slab whose faces are rough grids of `side` x `side` quads.
std::string reliefObj(int side);

/// A PNG of 8 x 8 pixels in two colours.
std::string checkerPng(engine::Pixel first, engine::Pixel second);

/// In levels of 255, over the colour channels.
struct Difference {
  double mean = 0;
  /// The share of the pixels that differ visibly.
  double visible = 0;
};

Difference compare(const engine::Image& first, const engine::Image& second);

/// Averages blocks of pixels as they are stored, without making them linear.
engine::Image shrunk(const engine::Image& image, int factor);

}  // namespace support
