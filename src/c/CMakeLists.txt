denizen_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
denizen_library(denizen_c ${sources})
denizen_cold(denizen_c)
# A project in C alone cannot be asked for C++20.
set_target_properties(denizen_c PROPERTIES INTERFACE_COMPILE_FEATURES "")
target_compile_definitions(denizen_c PRIVATE DENIZEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(denizen_c PRIVATE denizen_io)
if(TARGET denizen_import)
  target_link_libraries(denizen_c PRIVATE denizen_import)
  target_compile_definitions(denizen_c PRIVATE DENIZEN_IMPORT)
endif()
# It catches them, whatever the parent project's flags.
target_compile_options(denizen_c PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
