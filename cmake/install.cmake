# cmake --install: the libraries, headers, program and schemas, and the files that find them.
include(CMakePackageConfigHelpers)

install(TARGETS ${public_targets} EXPORT denizen INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/denizen TYPE INCLUDE)
install(DIRECTORY schema DESTINATION ${CMAKE_INSTALL_DATADIR}/denizen)
install(FILES LICENSE TYPE DOC)
if(TARGET denizen_program)
  install(TARGETS denizen_program)
endif()

# Users of a static library link what it links.
set(packages)
set(modules)
set(libraries denizen)
if(NOT BUILD_SHARED_LIBS)
  get_property(packages GLOBAL PROPERTY DENIZEN_LINKED_PACKAGES)
  get_property(modules GLOBAL PROPERTY DENIZEN_LINKED_MODULES)
  set(libraries ${parts})
  list(REVERSE libraries)
  get_property(carried_names GLOBAL PROPERTY DENIZEN_CARRIED_NAMES)
  get_property(carried_files GLOBAL PROPERTY DENIZEN_CARRIED_FILES)
  install(FILES ${carried_files} TYPE LIB)
  list(APPEND libraries ${carried_names} ${cxx_runtime})
endif()

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/denizen)
install(EXPORT denizen NAMESPACE denizen:: FILE denizen-targets.cmake DESTINATION ${config_dir})
configure_file(cmake/denizen-config.cmake.in denizen-config.cmake @ONLY)
write_basic_package_version_file(denizen-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/denizen-config.cmake
              ${PROJECT_BINARY_DIR}/denizen-config-version.cmake DESTINATION ${config_dir})

# Paths are relative to the .pc file, so that an install can be moved or given a later --prefix.
set(pc_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_includedir ${pc_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN modules " " pc_requires)
list(JOIN libraries " -l" pc_libraries)
configure_file(cmake/denizen.pc.in denizen.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/denizen.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
