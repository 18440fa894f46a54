# A game that fetches its own copies of Denizen's dependencies after it has taken Denizen in, on a
# machine that has none of them. It is only configured, so stand-ins serve, with the real targets.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)
include(FetchContent)

set(packages nlohmann_json CLI11 pugixml ZLIB zstd)
set(targets nlohmann_json CLI11 pugixml-static zlibstatic libzstd_static)
foreach(package target IN ZIP_LISTS packages targets)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
  set(folder ${PROJECT_BINARY_DIR}/stand-ins/${package})
  file(WRITE ${folder}/CMakeLists.txt "add_library(${target} INTERFACE)")
  string(TOUPPER ${package} upper)
  set(FETCHCONTENT_SOURCE_DIR_${upper} ${folder})
endforeach()

set(DENIZEN_IMPORT ON)
set(DENIZEN_CLI ON)
add_subdirectory(${DENIZEN_DIR} denizen)

foreach(package target IN ZIP_LISTS packages targets)
  FetchContent_Declare(${package} SOURCE_DIR ${PROJECT_BINARY_DIR}/stand-ins/${package})
  FetchContent_MakeAvailable(${package})
  get_target_property(folder ${target} SOURCE_DIR)
  if(NOT folder MATCHES "stand-ins")
    message(FATAL_ERROR "The game's own ${package} made no target")
  endif()
endforeach()
