# Without MAZEVIEW_FUZZ they are only compiled, so that they keep up with the code.
foreach(name model maze)
  add_library(${name}_fuzzing OBJECT ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzing PUBLIC maze_formats)
  if(MAZEVIEW_FUZZ)
    add_executable(${name}_fuzzer)
    target_link_libraries(${name}_fuzzer PRIVATE ${name}_fuzzing -fsanitize=fuzzer)
  endif()
endforeach()
