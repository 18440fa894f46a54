cmake_minimum_required(VERSION 3.21...3.31)
project(denizen VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Monsters of any size that live in a grid dungeon of many floors")

# docs/installing.md has the table.
option(DENIZEN_IO "Build the file readers and writers" ON)
option(DENIZEN_IMPORT "Build the readers for Tiled, LDtk and Watabou" ${PROJECT_IS_TOP_LEVEL})
option(DENIZEN_IMPORT_JSON_ONLY "Import without pugixml, zlib and zstd" ${EMSCRIPTEN})
option(DENIZEN_C "Build the C interface" ON)
option(DENIZEN_CLI "Build the denizen program" ${PROJECT_IS_TOP_LEVEL})
option(DENIZEN_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(DENIZEN_FETCH "Download the dependencies that the system lacks" ON)
# An editor that asks for the list of commands needs one for each file.
set(unity_default ON)
if(CMAKE_EXPORT_COMPILE_COMMANDS)
  set(unity_default OFF)
endif()
option(DENIZEN_UNITY_BUILD "Compile each module as one file" ${unity_default})
option(DENIZEN_TESTS "Build the tests" OFF)
option(DENIZEN_BENCH "Build the benchmarks" OFF)
option(DENIZEN_FUZZ "Build the libFuzzer targets (Clang)" OFF)
option(DENIZEN_PLUGIN "Build the self-contained C library for Linux that ./dev pack ships" OFF)
option(DENIZEN_GODOT "Offer the target denizen_godot, the native library of the Godot add-on" OFF)
option(DENIZEN_SANITIZE "Build with ASan and UBSan" OFF)
option(DENIZEN_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/sanitizers.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

denizen_sources(core_sources src/core src/map src/nav src/author src/motion src/mind src/packs src/world)
denizen_library(denizen ${core_sources})
denizen_unity(denizen check generate save)
if(NOT MSVC)
  target_compile_options(denizen PRIVATE -fno-exceptions)
  # Unoptimised, the sanitized tests run ten times as long. The other parts would only build slower.
  target_compile_options(denizen PRIVATE $<$<AND:$<BOOL:${DENIZEN_SANITIZE}>,$<CONFIG:Debug>>:-O1>)
endif()

if(DENIZEN_IO)
  denizen_sources(io_sources src/io)
  denizen_library(denizen_io ${io_sources})
  denizen_unity(denizen_io "scenario|narration|sweep|picture")
  denizen_cold(denizen_io)
  target_link_libraries(denizen_io PUBLIC denizen)
  denizen_use(denizen_io nlohmann_json)

  if(DENIZEN_IMPORT)
    add_subdirectory(src/import)
  endif()
  if(DENIZEN_C)
    add_subdirectory(src/c)
  endif()
  if(DENIZEN_CLI)
    add_subdirectory(cli)
  endif()
endif()

# pip builds the Python package from here; see pyproject.toml.
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(python)
endif()

include(cmake/package.cmake)
if(DENIZEN_INSTALL)
  include(cmake/install.cmake)
endif()

if(DENIZEN_PLUGIN)
  include(cmake/plugin.cmake)
endif()

if(DENIZEN_GODOT)
  add_subdirectory(godot)
endif()

# Box2D is not to be had for a cross build, and Godot is driven through POSIX pipes.
if(DENIZEN_TESTS AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  find_package(box2d QUIET)
endif()
if(box2d_FOUND AND DENIZEN_TESTS OR DENIZEN_BENCH)
  add_subdirectory(tests/arena)
endif()

if(DENIZEN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(DENIZEN_BENCH)
  add_subdirectory(bench)
endif()

if(DENIZEN_FUZZ)
  add_subdirectory(fuzz)
endif()
