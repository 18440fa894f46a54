# The extension module denizen._core. pip runs this; see pyproject.toml.
cmake_minimum_required(VERSION 3.21)
project(denizen_python LANGUAGES C CXX)

# One self-contained module, which exports nothing but its entry point.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(DENIZEN_CLI ON)
set(DENIZEN_IMPORT ON)
set(DENIZEN_C OFF)
add_subdirectory(.. denizen EXCLUDE_FROM_ALL)
get_directory_property(version DIRECTORY .. DEFINITION PROJECT_VERSION)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_core NB_STATIC NB_SUPPRESS_WARNINGS ${sources})
target_compile_features(_core PRIVATE cxx_std_20)
target_compile_definitions(_core PRIVATE DENIZEN_VERSION="${version}")
target_include_directories(_core PRIVATE ../src)
target_link_libraries(_core PRIVATE denizen_commands denizen_import)
# Most of each file's time goes on nanobind's headers, so two halves are far quicker than all apart.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 7)
if(DENIZEN_WERROR)
  target_compile_options(_core PRIVATE -Wall -Wextra -Wshadow -Werror -Wno-restrict)
endif()

nanobind_add_stub(stub MODULE _core OUTPUT _core.pyi INCLUDE_PRIVATE
                  PYTHON_PATH $<TARGET_FILE_DIR:_core> DEPENDS _core)
install(TARGETS _core LIBRARY DESTINATION denizen)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION denizen)
