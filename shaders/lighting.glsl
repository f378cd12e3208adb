// The one piece of lighting code, for instances, ground and far field.
#include "frame.glsl"

const vec3 kPlainWall = vec3(0.8, 0.72, 0.6);
const vec3 kPlainFloor = vec3(0.35, 0.42, 0.35);

/// A filmic curve, then a close and cheap fit to sRGB.
vec3 toDisplay(vec3 radiance) {
  vec3 root = sqrt(radiance * (1.9 * radiance + 0.42) / (radiance * (1.85 * radiance + 1.05) + 0.42));
  return root * (1.13 - 0.13 * root);
}

/// What reaches the eye from a white surface, before shadows and occlusion take their shares.
struct Light {
  vec3 ambient;
  vec3 direct;
  vec3 haze;
};

Light lightOn(vec3 normal, vec3 position) {
  float towardsSun = dot(normal, sunDirection);
#if PLAIN
  return Light(vec3(0.3), vec3(0.7 * max(towardsSun, 0.0)), vec3(0));
#else
  // The sky is brighter round the sun, which keeps shaded faces apart.
  vec3 ambient = mix(bounceLight, skyLight, 0.5 + 0.5 * normal.y) * (1.0 + 0.22 * towardsSun);
  float range = distanceTo(position);
#if NIGHT
  vec3 ray = rayTo(position);
  float beam = 0.06 + smoothstep(0.72, 0.97, dot(ray, viewForward));
  float cellsAway = range * cellsPerMetre;
  ambient +=
      vec3(2.2, 1.75, 1.2) * (beam * (0.15 + max(-dot(normal, ray), 0.0)) / (1.0 + cellsAway * cellsAway));
#endif
  float clear = 1.0 / (1.0 + range * hazePerMetre);
  return Light(ambient * clear, sunColour * (clear * max(towardsSun, 0.0)), horizonColour * (1.0 - clear));
#endif
}

/// The colour on screen. `sun` and `sky` are the shares of those lights that arrive.
vec3 shade(vec3 albedo, Light light, float sun, float sky) {
  vec3 radiance = albedo * (light.ambient * sky + light.direct * sun) + light.haze;
  return PLAIN == 1 ? radiance : toDisplay(radiance);
}

vec3 shade(vec3 albedo, vec3 normal, vec3 position, float sun, float sky) {
  return shade(albedo, lightOn(normal, position), sun, sky);
}
