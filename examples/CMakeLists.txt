# A project of its own, built against an installed Denizen:
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build-examples
cmake_minimum_required(VERSION 3.21)
project(denizen_examples LANGUAGES C CXX)

find_package(denizen REQUIRED COMPONENTS io c)
enable_testing()
add_subdirectory(c)

find_package(SDL2 QUIET)
if(TARGET SDL2::SDL2)
  add_subdirectory(realtime)
else()
  message(STATUS "SDL2 was not found, so the real-time game is left out")
endif()
