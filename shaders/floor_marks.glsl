// Marks on the floor. From above, they also show through the walls that would hide them.
#include "grid.glsl"

/// 1 while drawing where walls are in front.
uniform int isHidden;

in vec3 position;
out vec4 pixel;

/// `near` and `nearHidden` are the opacities close by. Both become `far` before the far field, which
/// leaves no depth to test against.
float markOpacity(float near, float nearHidden, float far) {
  float fromAbove = saturate((eyeHeight - wallHeight) * cellsPerMetre);
  float distant = smoothstep(0.4, 0.9, distanceTo(position) / walkStart);
  return isHidden == 1 ? fromAbove * mix(nearHidden, far, distant) : mix(near, far, distant);
}
