find_program(MAZEVIEW_GLAD glad REQUIRED)
set(glad_folder ${CMAKE_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/src/egl.c
  COMMAND ${MAZEVIEW_GLAD} --quiet --reproducible --out-path ${glad_folder} --api gl:core=3.3
          --extensions GL_EXT_texture_filter_anisotropic,GL_EXT_texture_sRGB_decode c
  COMMAND ${MAZEVIEW_GLAD} --quiet --reproducible --out-path ${glad_folder} --api egl=1.5
          --extensions EGL_EXT_platform_base,EGL_EXT_platform_device,EGL_EXT_device_enumeration,EGL_MESA_platform_surfaceless
          c --loader
  COMMENT "Generating the OpenGL and EGL loaders")
add_library(engine_glad STATIC ${glad_folder}/src/gl.c ${glad_folder}/src/egl.c)
set_target_properties(engine_glad PROPERTIES UNITY_BUILD OFF)
target_include_directories(engine_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad_folder}/include>)
target_link_libraries(engine_glad PRIVATE ${CMAKE_DL_LIBS})

mazeview_library(core PUBLIC glm::glm Threads::Threads PRIVATE meshoptimizer::meshoptimizer)
mazeview_library(io PUBLIC engine_core fmt::fmt nlohmann_json::nlohmann_json
                    PRIVATE tinyobjloader::tinyobjloader TinyGLTF::TinyGLTF PkgConfig::stb PNG::PNG)
mazeview_library(render PUBLIC engine_core engine_glad)
mazeview_library(platform PUBLIC engine_io imgui::imgui PRIVATE engine_glad glfw)
target_compile_definitions(engine_platform PRIVATE GLFW_INCLUDE_NONE EGL_NO_X11)
