#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/render/gl_object.hpp"

namespace engine {

class Program {
 public:
  /// Throws `std::runtime_error` with the compiler's log.
  Program(const std::string& vertexSource, const std::string& fragmentSource);

  void use() const { glUseProgram(object_.name()); }

  // These need the program in use. A uniform that it lacks is ignored.
  void set(std::string_view name, int value) { glUniform1i(locationOf(name), value); }
  void set(std::string_view name, float value) { glUniform1f(locationOf(name), value); }
  void set(std::string_view name, glm::ivec2 value) { glUniform2iv(locationOf(name), 1, &value.x); }
  void set(std::string_view name, glm::ivec3 value) { glUniform3iv(locationOf(name), 1, &value.x); }
  void set(std::string_view name, glm::vec2 value) { glUniform2fv(locationOf(name), 1, &value.x); }
  void set(std::string_view name, glm::vec3 value) { glUniform3fv(locationOf(name), 1, &value.x); }
  void set(std::string_view name, const glm::vec4& value) { glUniform4fv(locationOf(name), 1, &value.x); }
  void set(std::string_view name, const glm::mat4& value) {
    glUniformMatrix4fv(locationOf(name), 1, GL_FALSE, &value[0].x);
  }

 private:
  GLint locationOf(std::string_view name);

  GlObject<GlKind::Program> object_;
  std::map<std::string, GLint, std::less<>> locations_;
};

/// Builds variants of shaders when they are first wanted. A software renderer runs both sides of every
/// branch, so options are `#define`s rather than uniforms.
class ProgramCache {
 public:
  /// Bit i turns on `switches[i]`.
  using Switches = std::uint32_t;

  struct Setup {
    /// Gives a shader's text by name; also for `#include "name"`, which takes a file once
    /// unless it ends in ".inc". VERTEX_STAGE is defined as 1 or 0.
    std::function<std::string(std::string_view)> sourceOf;
    std::vector<std::string> switches;
    /// The sampler at index i reads texture unit i.
    std::vector<std::string> samplers;
  };

  explicit ProgramCache(Setup setup) : setup_(std::move(setup)) {}

  /// Makes the program current. The names must outlive the cache.
  Program& use(std::string_view vertexShader, std::string_view fragmentShader, Switches switches);

  /// The text that the driver is given.
  [[nodiscard]] std::string assemble(std::string_view shader, Switches switches, bool vertexStage) const;

 private:
  Setup setup_;
  std::map<std::tuple<std::string_view, std::string_view, Switches>, Program> programs_;
};

}  // namespace engine
