// Compiled both as GLSL and as C++, so that shadows and the far field pick the same variants and turns as the
// instance builder.

/// In [0, 1), and steady for a place in the maze. `salt` tells seeds and uses apart.
float placeHash(uint column, uint row, uint salt) {
  uint bits = column * 0x9E3779B1U + row * 0x85EBCA77U + salt * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 13U) * 0x297A2D39U;
  return float(int(bits >> 9U)) / 8388608.0F;
}

/// Quarter turns, from bits of a hash that have no bearing on the tint that it also sets.
int turnsFrom(float random) { return int(random * 4096.0F) & 3; }
