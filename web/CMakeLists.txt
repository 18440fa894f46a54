# The WebAssembly behind the npm package. build.sh runs this under Emscripten.
cmake_minimum_required(VERSION 3.21)
project(denizen_web LANGUAGES CXX)

set(DENIZEN_CLI OFF)
add_subdirectory(.. denizen EXCLUDE_FROM_ALL)
