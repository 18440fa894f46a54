# What every target of the project has in common.

# The C++ files in and below the given folders.
function(denizen_sources out)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(${out} ${files} PARENT_SCOPE)
endfunction()

function(denizen_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # Fit for a shared library, be it ours, the Python module or an engine's plug-in.
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                          CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  else()
    # A fused multiply-add rounds differently, and results must be the same everywhere.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                           $<$<BOOL:${DENIZEN_WERROR}>:-Werror>)
    # GCC 12 reports overlaps that are not there inside std::string.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  endif()
endfunction()

# Compiles the target's files a module at a time, which is several times quicker: most of the time
# for a small file goes on the standard headers. Each further argument is a pattern of folders that
# make a unit of their own, where one unit would be too long a wait after a small change.
function(denizen_unity target)
  if(NOT DENIZEN_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REGEX MATCH "^(src/|tests/)?([^/]+)/([^/]+)" path "${path}")
    set(group ${CMAKE_MATCH_2})
    set(folder ${CMAKE_MATCH_3})
    foreach(apart ${ARGN})
      if(folder MATCHES "^(${apart})$")
        string(MAKE_C_IDENTIFIER ${apart} group)
      endif()
    endforeach()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  # GCC takes each included file for a header, where private types in members would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# For code that no frame of a game runs, where full optimisation would only slow the build.
function(denizen_cold target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# denizen_library(TARGET SOURCE...)  One part of the library. It is always static, so the program
# and the tests reach its private symbols. package.cmake makes what users link from the parts.
function(denizen_library target)
  add_library(${target} STATIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY DENIZEN_PARTS ${target})
  denizen_target(${target})
  denizen_unity(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(BUILD_SHARED_LIBS)
    target_compile_definitions(${target} PRIVATE DENIZEN_BUILDING_SHARED)
  endif()
endfunction()
