# A game that takes Denizen in as source. The package stage gives it DENIZEN_DIR and the options.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

if(BY_FETCH_CONTENT)
  include(FetchContent)
  FetchContent_Declare(denizen SOURCE_DIR ${DENIZEN_DIR})
  FetchContent_MakeAvailable(denizen)
else()
  add_subdirectory(${DENIZEN_DIR} denizen)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE denizen::denizen)
