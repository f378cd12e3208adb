find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC maze_app GTest::gmock GTest::gtest)
target_compile_definitions(test_support PUBLIC
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" MAZEVIEW_PROGRAM="$<TARGET_FILE:mazeview>")
# Tests compile twice as fast this way, and the libraries do the work.
target_compile_options(test_support PUBLIC -O0)

# Each folder is one program, and one label for `ctest -L`.
foreach(folder engine maze gl program)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support GTest::gtest_main)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS ${folder} TIMEOUT 900)
endforeach()
add_dependencies(program_tests mazeview)

add_subdirectory(fuzz)
if(MAZEVIEW_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

# The example is built as a user of the libraries would build it: against an installed copy.
if(NOT MAZEVIEW_SANITIZE)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
  add_test(NAME Package.Installs COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
  list(JOIN CMAKE_PREFIX_PATH "$<SEMICOLON>" more_prefixes)
  add_test(NAME Package.ExampleBuildsAndDraws COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/example ${CMAKE_CURRENT_BINARY_DIR}/example
    --build-generator ${CMAKE_GENERATOR}
    --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_PREFIX_PATH=${prefix}$<SEMICOLON>${more_prefixes}"
    --test-command ring ${PROJECT_SOURCE_DIR}/assets/stone/post.obj ring.png)
  set_tests_properties(Package.Installs PROPERTIES FIXTURES_SETUP installed LABELS package)
  set_tests_properties(Package.ExampleBuildsAndDraws PROPERTIES FIXTURES_REQUIRED installed LABELS package
                       PASS_REGULAR_EXPRESSION "Drew [1-9][0-9]* triangles")
endif()
# For the compiler's and the linter's sake.
add_library(example_source OBJECT example/ring.cpp)
target_link_libraries(example_source PRIVATE engine_render engine_platform)
mazeview_warnings(example_source)
