# What users link: denizen::denizen, denizen::io, denizen::import and denizen::c. In a static build
# these are the parts. In a shared build all are names for one library that holds every part, so an
# engine loads one file and the parts' calls to each other need not be exported.
get_property(parts GLOBAL PROPERTY DENIZEN_PARTS)

if(BUILD_SHARED_LIBS)
  add_library(denizen_shared SHARED)
  foreach(part ${parts})
    target_sources(denizen_shared PRIVATE $<TARGET_OBJECTS:${part}>)
    # Out of the way of the shared library's import library.
    set_target_properties(${part} PROPERTIES OUTPUT_NAME ${part}_part)
  endforeach()
  target_link_libraries(denizen_shared PRIVATE $<BUILD_INTERFACE:${parts}>)
  target_compile_features(denizen_shared INTERFACE cxx_std_20)
  target_include_directories(denizen_shared INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(denizen_shared PROPERTIES OUTPUT_NAME denizen LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(UNIX AND NOT APPLE)
    set(exports ${CMAKE_CURRENT_LIST_DIR}/exports.map)
    target_link_options(denizen_shared PRIVATE "LINKER:--version-script=${exports}")
    set_target_properties(denizen_shared PROPERTIES LINK_DEPENDS ${exports})
  endif()
endif()

set(public_targets)
set(components)
foreach(part ${parts})
  string(REGEX REPLACE "^denizen_" "" name ${part})
  if(NOT BUILD_SHARED_LIBS)
    set(public ${part})
  elseif(name STREQUAL "denizen")
    set(public denizen_shared)
  else()
    set(public denizen_shared_${name})
    add_library(${public} INTERFACE)
    if(name STREQUAL "c")
      # A project in C alone cannot be asked for C++20.
      target_link_libraries(${public} INTERFACE $<LINK_ONLY:denizen_shared>)
      target_include_directories(${public} INTERFACE
                                 $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    else()
      target_link_libraries(${public} INTERFACE denizen_shared)
    endif()
  endif()
  set_target_properties(${public} PROPERTIES EXPORT_NAME ${name})
  add_library(denizen::${name} ALIAS ${public})
  list(APPEND public_targets ${public})
  list(APPEND components ${name})
endforeach()

# What the C++ compiler links by itself, which a program in C must name for a static library.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|c\\+\\+abi|m)$")
list(REMOVE_DUPLICATES cxx_runtime)
if(TARGET denizen_c)
  target_link_libraries(denizen_c PRIVATE ${cxx_runtime})
endif()
