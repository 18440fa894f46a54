cmake_minimum_required(VERSION 3.21)
project(chase LANGUAGES C)

if(NOT TARGET denizen::c)
  find_package(denizen REQUIRED COMPONENTS c)
endif()

add_executable(chase chase.c)
set_target_properties(chase PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(chase PRIVATE denizen::c)
target_link_options(chase PRIVATE $<$<BOOL:${MINGW}>:-municode>)

enable_testing()
add_test(NAME chase COMMAND chase ${PROJECT_SOURCE_DIR}/../data/cellar.json)
set_tests_properties(chase PROPERTIES PASS_REGULAR_EXPRESSION
                     "goblin: hunting in the hall.*spider: [a-z]+ in the cellar")
