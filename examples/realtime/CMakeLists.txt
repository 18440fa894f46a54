add_library(heist_rules STATIC autopilot.cpp game.cpp physics.cpp)
target_compile_definitions(heist_rules PUBLIC HEIST_DUNGEON="${CMAKE_CURRENT_SOURCE_DIR}/vault.json")
target_link_libraries(heist_rules PUBLIC denizen::io)

add_executable(heist draw.cpp main.cpp)
target_link_libraries(heist PRIVATE heist_rules $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)

add_executable(heist_test heist_test.cpp)
target_link_libraries(heist_test PRIVATE heist_rules)
add_test(NAME heist_rules COMMAND heist_test)

# The goblins follow up the ladder, the spider cannot, and the thief gets out.
add_test(NAME heist COMMAND heist --headless)
set_tests_properties(heist PROPERTIES TIMEOUT 300
  PASS_REGULAR_EXPRESSION "gold is yours.*spider stays behind.*comes out of the ladder.*You got away")
