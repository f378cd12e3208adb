cmake_minimum_required(VERSION 3.21)
project(ring LANGUAGES C CXX)

find_package(mazeview REQUIRED)
add_executable(ring ring.cpp)
target_link_libraries(ring PRIVATE mazeview::engine_render mazeview::engine_platform)
