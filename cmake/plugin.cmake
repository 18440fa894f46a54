# plugin/libdenizen.so: the C interface alone, with all that it uses inside it, the C++ runtime too.
# An engine loads it on a player's machine, which has only the C library for certain.
add_library(denizen_plugin MODULE EXCLUDE_FROM_ALL)
get_target_property(c_sources denizen_c SOURCES)
target_sources(denizen_plugin PRIVATE ${c_sources})
denizen_target(denizen_plugin)
denizen_unity(denizen_plugin)
target_include_directories(denizen_plugin PRIVATE include)
target_compile_options(denizen_plugin PRIVATE -O2)
target_compile_definitions(denizen_plugin PRIVATE DENIZEN_BUILDING_SHARED
                           $<TARGET_PROPERTY:denizen_c,COMPILE_DEFINITIONS>)
# As files, since the targets would bring the shared forms of their dependencies.
add_dependencies(denizen_plugin denizen_import)
target_link_libraries(denizen_plugin PRIVATE $<TARGET_FILE:denizen_import> $<TARGET_FILE:denizen_io>
                      $<TARGET_FILE:denizen> -l:libpugixml.a -l:libzstd.a -l:libz.a)
target_link_options(denizen_plugin PRIVATE -s -static-libstdc++ -static-libgcc LINKER:--no-undefined
                    LINKER:--gc-sections LINKER:--exclude-libs,ALL
                    LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
set_target_properties(denizen_plugin PROPERTIES OUTPUT_NAME denizen
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plugin)
