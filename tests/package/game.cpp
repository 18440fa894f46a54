// Uses the core alone, and fails unless a goblin follows the party up a ladder.
#include <denizen/denizen.hpp>

int main() {
  const auto dungeon = denizen::Dungeon::create(
      {.kinds = {{.id = "goblin"}},
       .floors = {{.id = "hall", .rows = {"....."}},
                  {.id = "cellar",
                   .rows = {"....."},
                   .monsters = {{.id = "goblin", .kind = "goblin", .at = {4, 0}}}}},
       .ways = {{.id = "ladder", .ends = {{{0, 0, 0}, {1, 0, 0}}}}}});
  if (!dungeon) return 2;
  auto world = denizen::World::create(*dungeon);
  if (!world) return 2;
  world->set_party({1, 0, 0});
  world->advance(denizen::seconds(0.5));
  world->set_party({0, 2, 0});
  world->advance(denizen::seconds(10));
  return world->body(world->find_body("goblin"))->at.floor;
}
