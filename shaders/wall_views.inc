// How the views of a see-through wall lie in their buffer, for GLSL and C++ alike: by variant, side, slant
// and pitch, and within a view by level, row and column.

/// Texels along a side of the finest level.
const int kViewSide = 64;
const int kViewLevels = 5;
const int kViewTexels = (kViewSide * kViewSide - (kViewSide * kViewSide >> 2 * kViewLevels)) / 3 * 4;

/// A ray that moves `along` a wall and `across` it has the slant along / (|along| + |across|). The views
/// have the slants k / kSlantSteps, short of -1 and 1.
const int kSlantSteps = 8;
const int kViewSlants = 2 * kSlantSteps - 1;

/// The sines of the views' pitches.
const float kLowestPitch = 0.2F;
const float kPitchStep = 0.3F;
const int kViewPitches = 3;

/// Of all the views of one variant.
const int kWallTexels = 2 * kViewSlants * kViewPitches * kViewTexels;

/// From the lowest bit: red, green and blue as square roots; the shares of the cover that face out of the
/// wall and along it, the rest facing up; and the cover.
const int kRedBits = 0x3F;
const int kGreenBits = 0x3F << 6;
const int kBlueBits = 0x3F << 12;
const int kOutwardBits = 0x7 << 18;
const int kSidewaysBits = 0x7 << 21;
const int kCoverBits = 0x7F << 24;
