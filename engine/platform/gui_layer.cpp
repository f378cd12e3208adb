#include "engine/platform/gui_layer.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <array>
#include <cmath>

namespace engine {

GuiLayer::GuiLayer(Window& window, std::string_view font, void (*setStyle)())
    : window_(window), font_(font), setStyle_(setStyle) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;  // leaves no file behind
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

GuiLayer::~GuiLayer() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

Window::Claims GuiLayer::claims() const {
  const ImGuiIO& io = ImGui::GetIO();
  return {.mouse = io.WantCaptureMouse && !window_.holdsCursor(), .keyboard = io.WantTextInput};
}

void GuiLayer::rescale(float scale) {
  constexpr float kFontPixels = 15;
  static constexpr std::array<ImWchar, 7> kLetters{0x20,   0x17F,  0x370, 0x45F,
                                                   0x2010, 0x2026, 0};  // Latin, Greek, Cyrillic
  const bool first = scale_ == 0;
  scale_ = scale;
  const float units = scale / static_cast<float>(window_.pixelsPerUnit());
  ImGui::GetStyle() = ImGuiStyle();
  setStyle_();
  ImGui::GetStyle().ScaleAllSizes(units);

  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  void* data = const_cast<char*>(font_.data());  // NOLINT(*-const-cast): ImGui only reads it
#if IMGUI_VERSION_NUM >= 19200                   // scales fonts by itself
  if (first)
    fonts.AddFontFromMemoryTTF(data, static_cast<int>(font_.size()), kFontPixels, &config, kLetters.data());
  ImGui::GetStyle().FontScaleDpi = units;
#else
  fonts.Clear();
  fonts.AddFontFromMemoryTTF(data, static_cast<int>(font_.size()), std::round(kFontPixels * scale), &config,
                             kLetters.data());
  ImGui::GetIO().FontGlobalScale = units / scale;
  if (!first) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
#endif
}

void GuiLayer::beginFrame() {
  if (window_.contentScale() != scale_) rescale(window_.contentScale());
  // A held cursor is invisible, and must not click what it happens to be over.
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags = window_.holdsCursor() ? ImGuiConfigFlags_NoMouse : ImGuiConfigFlags_None;
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
}

void GuiLayer::endFrame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace engine
