function(mazeview_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Wno-missing-field-initializers $<$<BOOL:${MAZEVIEW_STRICT}>:-Werror>)
endfunction()

# Makes the library <parent>_<folder> from all that is in a folder below the current one.
function(mazeview_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
  set(target ${parent}_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  add_library(mazeview::${target} ALIAS ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/mazeview>)
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  mazeview_warnings(${target})
endfunction()

# Defines maze::embeddedFiles() in `target`. Each further argument is name=path.
function(mazeview_embed target)
  set(assembly "")
  set(declarations "")
  set(table "")
  set(paths "")
  foreach(entry IN LISTS ARGN)
    string(REGEX MATCH "^([^=]+)=(.+)$" entry "${entry}")
    set(name "${CMAKE_MATCH_1}")
    set(path "${CMAKE_MATCH_2}")
    string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
    string(APPEND assembly "${symbol}: .incbin \"${path}\"\n${symbol}_end:\n")
    string(APPEND declarations "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND table "    {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND paths "${path}")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [=[
#include "maze/scene/assets.hpp"
asm(R"asm(.pushsection .rodata
@assembly@.popsection)asm");
@declarations@
std::span<const maze::EmbeddedFile> maze::embeddedFiles() {
  static const EmbeddedFile files[] = {
@table@  };
  return files;
}
]=])
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
