add_executable(heist autopilot.cpp draw.cpp game.cpp main.cpp)
target_compile_definitions(heist PRIVATE HEIST_DUNGEON="${CMAKE_CURRENT_SOURCE_DIR}/vault.json")
target_link_libraries(heist PRIVATE denizen::io $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)

# The goblins follow up the ladder, the spider cannot, and the thief gets out.
add_test(NAME heist COMMAND heist --headless)
set_tests_properties(heist PROPERTIES TIMEOUT 300
  PASS_REGULAR_EXPRESSION "gold is yours.*spider stays behind.*comes out of the ladder.*You got away")
