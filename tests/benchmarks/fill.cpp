// Prints the median milliseconds to clear 1280x720 and cover it once with a lit triangle: the least that
// a frame can cost.
#include <algorithm>
#include <iostream>
#include <vector>

#include "engine/core/stopwatch.hpp"
#include "engine/platform/headless_context.hpp"
#include "engine/render/program.hpp"
#include "engine/render/render_target.hpp"

int main() {
  const engine::HeadlessContext context;
  const engine::RenderTarget target({1280, 720}, 1);
  const engine::VertexArray noVertices;
  const engine::Program program(R"(#version 330 core
    out vec3 normal;
    void main() {
      normal = vec3(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 1);
      gl_Position = vec4(normal.xy, 0.5, 1);
    })",
                                R"(#version 330 core
    in vec3 normal;
    out vec4 pixel;
    void main() { pixel = vec4(0.8, 0.7, 0.6, 1) * (0.3 + 0.7 * max(dot(normalize(normal), vec3(-0.5, 0.8, 0.3)), 0.0)); })");
  program.use();
  glBindVertexArray(noVertices.name());
  glViewport(0, 0, 1280, 720);
  glEnable(GL_DEPTH_TEST);
  std::vector<double> times(401);
  for (double& time : times) {
    const engine::Stopwatch watch;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glFinish();
    time = watch.elapsed().count();
  }
  std::ranges::sort(times);
  std::cout << times[times.size() / 2] << '\n';
}
