// What the tests of solid bodies share.
#pragma once

#include <cmath>
#include <cstdlib>

#include "arena/scenes.hpp"
#include "support/game.hpp"

namespace denizen {

using arena::apart;
using arena::Arena;

/// Box2D or, where `./dev test physics` names the program, Godot.
inline arena::MakeEngine engine() {
  const char* program = std::getenv("DENIZEN_GODOT");
  if (program == nullptr) return arena::box2d;
  return [program](int rate) { return arena::godot(program, rate); };
}

inline constexpr std::array frame_rates{20, 60, 144};

/// A scene in the making, whose kinds are named for what they are.
struct Stage : Game {
  explicit Stage(const DungeonDef& def) : Game(def, {.driver = Driver::host}) {}
  explicit Stage(std::vector<std::string> rows) : Stage(one_floor(std::move(rows))) {}

  BodyId solid(double width_m, Place at, Kind kind = {}) {
    kind.id = "kind" + std::to_string(world.kinds().size());
    kind.width_m = width_m;
    must(world.add_kind(kind));
    return add(kind.id, at);
  }
  BodyId sent(double width_m, Place from, Place to, const Kind& kind = {}) {
    const BodyId id = solid(width_m, from, kind);
    must(world.order(id, Goal::at(to)));
    goals[id] = to;
    return id;
  }
  Arena open(int rate) const { return {world.clone(), engine(), rate}; }

  /// Plays until all rest, and expects each where it was sent, with no help from the engine.
  void expect_arrivals(Arena& arena, double within_s) const {
    EXPECT_TRUE(arena.comes_to_rest(within_s + 2));
    for (const auto& [id, goal] : goals) EXPECT_EQ(arena.world.body(id)->at, goal);
    EXPECT_LE(arena.frames_stopped, arena.frames / 200);
  }

  std::map<BodyId, Place> goals;
};

}  // namespace denizen
