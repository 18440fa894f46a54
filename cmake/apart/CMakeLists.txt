# Builds the target LIBRARY of the project in FOLDER, as the static library NAME. This is a build of
# its own, so that the names of that project's targets stay free for a game's own copy.
cmake_minimum_required(VERSION 3.21...3.31)
project(denizen_apart LANGUAGES NONE)

add_subdirectory(${FOLDER} library EXCLUDE_FROM_ALL)
set_target_properties(${LIBRARY} PROPERTIES OUTPUT_NAME ${NAME} DEBUG_POSTFIX ""
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/$<CONFIG> POSITION_INDEPENDENT_CODE ON
  C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(${LIBRARY} PRIVATE ${DEFINITIONS})
add_custom_target(wanted ALL)
add_dependencies(wanted ${LIBRARY})
