#include "engine/render/program.hpp"

#include <set>
#include <stdexcept>

namespace engine {

Program::Program(const std::string& vertexSource, const std::string& fragmentSource) {
  std::string log;
  const auto appendLog = [&log](GLuint object, auto getLog) {
    std::string text(4096, '\0');
    GLsizei length = 0;
    getLog(object, static_cast<GLsizei>(text.size()), &length, text.data());
    log.append(text, 0, static_cast<std::size_t>(length));
  };
  const auto attach = [&](GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    appendLog(shader, glGetShaderInfoLog);
    glAttachShader(object_.name(), shader);
    glDeleteShader(shader);
  };
  attach(GL_VERTEX_SHADER, vertexSource.c_str());
  attach(GL_FRAGMENT_SHADER, fragmentSource.c_str());
  glLinkProgram(object_.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(object_.name(), GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  appendLog(object_.name(), glGetProgramInfoLog);
  throw std::runtime_error("the graphics driver refused a shader: " + log);
}

GLint Program::locationOf(std::string_view name) {
  auto found = locations_.find(name);
  if (found == locations_.end()) {
    found = locations_.emplace(name, glGetUniformLocation(object_.name(), std::string(name).c_str())).first;
  }
  return found->second;
}

Program& ProgramCache::use(std::string_view vertexShader, std::string_view fragmentShader,
                           Switches switches) {
  const std::tuple key(vertexShader, fragmentShader, switches);
  if (const auto found = programs_.find(key); found != programs_.end()) {
    found->second.use();
    return found->second;
  }
  Program& program =
      programs_
          .try_emplace(key, assemble(vertexShader, switches, true), assemble(fragmentShader, switches, false))
          .first->second;
  program.use();
  for (std::size_t unit = 0; unit < setup_.samplers.size(); ++unit)
    program.set(setup_.samplers[unit], static_cast<int>(unit));
  return program;
}

std::string ProgramCache::assemble(std::string_view shader, Switches switches, bool vertexStage) const {
  std::string text = std::string("#version 330 core\n#define VERTEX_STAGE ") + (vertexStage ? "1\n" : "0\n");
  for (std::size_t bit = 0; bit < setup_.switches.size(); ++bit) {
    text += "#define " + setup_.switches[bit] + ((switches >> bit & 1U) != 0 ? " 1\n" : " 0\n");
  }
  text += setup_.sourceOf(shader);

  constexpr std::string_view kInclude = "#include \"";
  std::set<std::string> included;
  for (std::size_t at = text.find(kInclude); at != std::string::npos; at = text.find(kInclude, at)) {
    const std::size_t first = at + kInclude.size();
    const std::string name = text.substr(first, text.find('"', first) - first);
    text.replace(at, kInclude.size() + name.size() + 1,
                 included.insert(name).second || name.ends_with(".inc") ? setup_.sourceOf(name) : "");
  }
  return text;
}

}  // namespace engine
