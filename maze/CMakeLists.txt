find_package(CLI11 REQUIRED)
find_file(MAZEVIEW_FONT NAMES Inter-Medium.otf Inter-Medium.ttf REQUIRED
          PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts)

mazeview_library(core)
mazeview_library(formats PUBLIC maze_core engine_io)
mazeview_library(scene PUBLIC maze_core engine_io)
mazeview_library(view PUBLIC maze_scene engine_render)
mazeview_library(app PUBLIC maze_formats maze_view engine_platform PRIVATE CLI11::CLI11)
target_compile_definitions(maze_app PRIVATE MAZEVIEW_VERSION="${PROJECT_VERSION}")

set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${root}
     ${root}/shaders/* ${root}/assets/*.obj ${root}/assets/*.mtl ${root}/assets/*.jpg)
list(TRANSFORM embedded REPLACE "(.+)" "\\1=${root}/\\1")
mazeview_embed(maze_scene ${embedded} font=${MAZEVIEW_FONT})

add_executable(mazeview app/main.cpp)
target_link_libraries(mazeview PRIVATE maze_app)
set_target_properties(mazeview PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
mazeview_warnings(mazeview)
