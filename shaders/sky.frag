#include "lighting.glsl"

uniform sampler2D clouds;

in vec3 position;
out vec4 pixel;

void main() {
  vec3 ray = normalize(position);
  float up = max(ray.y, 0.0), low = (1.0 - up) * (1.0 - up);
  vec3 radiance = mix(zenithColour, horizonColour, low * low);

  float offSun = 1.0 - dot(ray, sunDirection), aboveHaze = saturate(up * 7.0);
  vec3 glow = sunColour * (0.0012 / (offSun + 0.002) + 0.03 / (offSun * 4.0 + 0.3));
  radiance += glow * aboveHaze + sunColour * (12.0 * saturate((0.0003 - offSun) * 1e4));

  float cloud = smoothstep(0.2, 0.75, texture(clouds, ray.xz / (up + 0.18) * 0.17).g) * aboveHaze;
  radiance = mix(radiance, horizonColour * 0.6 + sunColour * (NIGHT == 1 ? 0.08 : 0.5) + glow, 0.9 * cloud);
  pixel = vec4(toDisplay(radiance), 1);
}
