file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# These two give the same functions: one calls the libraries, and the other refuses.
if(DENIZEN_IMPORT_JSON_ONLY)
  list(FILTER sources EXCLUDE REGEX "/with_libraries\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/without_libraries\\.cpp$")
endif()

add_library(denizen_import ${sources})
add_library(denizen::import ALIAS denizen_import)
denizen_library(denizen_import)
target_link_libraries(denizen_import PUBLIC denizen_io)
set_target_properties(denizen_import PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT DENIZEN_IMPORT_JSON_ONLY)
  find_package(pugixml 1.11 REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(zstd REQUIRED)
  set(zstd $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
  target_link_libraries(denizen_import PRIVATE pugixml::pugixml ZLIB::ZLIB ${zstd})
endif()
