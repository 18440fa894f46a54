# The extension module denizen._core: one self-contained file, which exports only its entry point.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(root ${PROJECT_SOURCE_DIR})
file(GLOB described CONFIGURE_DEPENDS ${root}/tools/bindings/*.py ${root}/tools/bindings/*.json src/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${described})
execute_process(COMMAND ${Python_EXECUTABLE} -B -m tools.bindings python ${generated}
                WORKING_DIRECTORY ${root} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_core NB_STATIC NB_SUPPRESS_WARNINGS ${sources})
target_compile_features(_core PRIVATE cxx_std_20)
target_compile_definitions(_core PRIVATE DENIZEN_VERSION="${PROJECT_VERSION}")
target_include_directories(_core PRIVATE ../src ${generated})
target_link_libraries(_core PRIVATE denizen_commands denizen_import)
# Most of each file's time goes on nanobind's headers, so two halves are far quicker than all apart.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
if(DENIZEN_WERROR)
  target_compile_options(_core PRIVATE -Wall -Wextra -Wshadow -Werror -Wno-restrict)
endif()

nanobind_add_stub(stub MODULE _core OUTPUT _core.pyi INCLUDE_PRIVATE
                  PYTHON_PATH $<TARGET_FILE_DIR:_core> DEPENDS _core)
install(TARGETS _core LIBRARY DESTINATION denizen)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi ${generated}/_records.py DESTINATION denizen)
