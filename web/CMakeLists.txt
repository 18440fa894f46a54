# The WebAssembly behind the npm package. build.sh runs this under Emscripten.
cmake_minimum_required(VERSION 3.21)
project(denizen_web LANGUAGES CXX)

# nlohmann's headers suit any target, but the system's other headers must stay out of sight.
find_path(HOST_JSON nlohmann/json.hpp PATHS /usr/include /usr/local/include /opt/homebrew/include
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(nlohmann_json_DIR ${PROJECT_BINARY_DIR}/json CACHE PATH "" FORCE)
file(COPY ${HOST_JSON}/nlohmann/ DESTINATION ${nlohmann_json_DIR}/nlohmann)
file(WRITE ${nlohmann_json_DIR}/nlohmann_jsonConfigVersion.cmake
     "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
file(WRITE ${nlohmann_json_DIR}/nlohmann_jsonConfig.cmake [[
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${CMAKE_CURRENT_LIST_DIR})
]])

set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_UNITY_BUILD ON)
# When it builds for size Emscripten turns inlining off, which leaves a function for each std::move.
add_compile_options(-Oz -flto -finline-functions -fno-exceptions -fno-rtti)
# The searches ask the compiler to inline what they call, which here would only add to the download.
add_compile_definitions(flatten=hot always_inline=hot)
# One body for all sorts.
add_compile_options(-include${CMAKE_CURRENT_SOURCE_DIR}/small_sort.hpp)
set(DENIZEN_CLI OFF)
set(DENIZEN_IMPORT ON)
add_subdirectory(.. denizen EXCLUDE_FROM_ALL)
# glue/libraries.cpp takes its place, and asks JavaScript's libraries.
set_source_files_properties(../src/import/without_libraries.cpp TARGET_DIRECTORY denizen_import
                            PROPERTIES HEADER_FILE_ONLY ON)

denizen_sources(glue_sources ${CMAKE_CURRENT_SOURCE_DIR}/glue)
add_executable(denizen_web ${glue_sources})
denizen_target(denizen_web)
target_include_directories(denizen_web PRIVATE . src/generated ../src)
target_link_libraries(denizen_web PRIVATE denizen_import)
# A bare module with no JavaScript beside it: src/wasm.ts loads it the same way everywhere.
# It keeps the names of its functions, by which tools/split_wasm.py divides it.
set_target_properties(denizen_web PROPERTIES OUTPUT_NAME denizen SUFFIX .wasm)
target_link_options(denizen_web PRIVATE -Oz -flto --profiling-funcs --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sTOTAL_STACK=1MB
                    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sMALLOC=emmalloc)
# JavaScript reads the numbers of JSON: see glue/exports.cpp.
target_link_options(denizen_web PRIVATE -Wl,--wrap=strtod)
# See glue/small_libc.cpp.
target_link_options(denizen_web PRIVATE -Wl,--wrap=vsnprintf,--wrap=strerror,--wrap=memset,--wrap=__rem_pio2_large)
# Functions left apart compress better, and what counts is the download.
target_link_options(denizen_web PRIVATE
                    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=19)
# Link-time optimisation would inline the functions at which the module is to be divided.
set(entries ${PROJECT_BINARY_DIR}/entries.txt)
add_custom_command(TARGET denizen_web PRE_LINK
  COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/../tools/split_wasm.py keep ${entries} ${CMAKE_NM}
          $<TARGET_FILE:denizen> $<TARGET_FILE:denizen_io> $<TARGET_FILE:denizen_import>)
target_link_options(denizen_web PRIVATE -Wl,@${entries})
