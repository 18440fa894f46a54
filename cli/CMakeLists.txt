# The commands are a library, so that tests and bindings can run them in their own process.
denizen_sources(command_sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM command_sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
list(FILTER command_sources EXCLUDE REGEX "/pixels/[^/]*$")
add_library(denizen_commands STATIC ${command_sources})
denizen_target(denizen_commands)
denizen_unity(denizen_commands)
denizen_cold(denizen_commands)
target_include_directories(denizen_commands PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(denizen_commands PUBLIC denizen_io)
denizen_use(denizen_commands CLI11)
add_subdirectory(pixels)
find_package(Threads REQUIRED)
target_link_libraries(denizen_commands PRIVATE denizen_pixels Threads::Threads)
if(TARGET denizen_import)
  target_link_libraries(denizen_commands PUBLIC denizen_import)
  set_source_files_properties(inputs.cpp PROPERTIES COMPILE_DEFINITIONS DENIZEN_IMPORT)
endif()
set_source_files_properties(run.cpp PROPERTIES
  COMPILE_DEFINITIONS DENIZEN_VERSION="${PROJECT_VERSION}"
  # Parsing arguments takes no time, and optimising CLI11 takes a great deal.
  COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS demo.scenario.json)
file(READ demo.scenario.json demo)
file(CONFIGURE OUTPUT demo_scenario.inc CONTENT "R\"json(@demo@)json\"\n" @ONLY)
target_include_directories(denizen_commands PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(denizen_program main.cpp)
denizen_target(denizen_program)
target_link_libraries(denizen_program PRIVATE denizen_commands)
target_link_options(denizen_program PRIVATE $<$<BOOL:${MINGW}>:-municode>)
set_target_properties(denizen_program PROPERTIES OUTPUT_NAME denizen ARCHIVE_OUTPUT_NAME program
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
