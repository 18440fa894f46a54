find_package(GTest REQUIRED)
include(GoogleTest)

# One program for each folder, named FOLDER_tests.
function(denizen_tests folder)
  denizen_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  denizen_target(${folder}_tests)
  target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${folder}_tests PRIVATE DENIZEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${folder}_tests PRIVATE GTest::gtest_main ${ARGN})
  # Optimising test bodies costs far more build time than it saves.
  target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

foreach(module core map nav author motion mind packs world)
  denizen_tests(${module} denizen)
endforeach()
