file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# These two give the same functions: one calls the libraries, and the other refuses.
if(DENIZEN_IMPORT_JSON_ONLY)
  list(FILTER sources EXCLUDE REGEX "/with_libraries\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/without_libraries\\.cpp$")
endif()

denizen_library(denizen_import ${sources})
denizen_cold(denizen_import)
target_link_libraries(denizen_import PUBLIC denizen_io)
if(NOT DENIZEN_IMPORT_JSON_ONLY)
  denizen_use(denizen_import pugixml zlib zstd)
endif()
