// For scenes in which monsters have traits and sides.
#pragma once

#include <gmock/gmock.h>

#include "support/game.hpp"

namespace denizen {

/// Orcs and the undead hunt each other and the party, and deer flee both orcs and the party.
inline DungeonDef with_sides(DungeonDef def) {
  using Names = std::vector<std::string>;
  def.factions = {{.id = "orcs", .hunts = Names{"party", "undead", "deer"}},
                  {.id = "undead", .hunts = Names{"party", "orcs"}},
                  {.id = "deer", .hunts = Names{}, .flees = {"party", "orcs"}},
                  {.id = "sheep", .hunts = Names{}}};
  return def;
}

struct MindGame : Game {
  explicit MindGame(const DungeonDef& def, Driver driver = Driver::library)
      : Game(with_sides(def), {.driver = driver, .step_events = true}) {}

  BodyId put(const std::string& kind, Place at, const Traits& traits, MonsterDef def = {}) {
    def.kind = kind;
    def.at = at.point();
    def.traits = traits;
    return must(world.add_monster(at.floor, def));
  }
  BodyId member() const { return world.party().front(); }
  int apart(BodyId a, BodyId b) const { return distance((*this)[a].area(), (*this)[b].area()); }

  /// Lets time pass, and moves the monsters as a host of their driver would.
  void play(double s) {
    constexpr double frame_s = 0.1;
    for (const double end = now() + s; now() < end - 1e-6;) {
      wait(frame_s);
      for (const Body& body : world.bodies()) {
        if (body.role != Role::monster || body.climb || body.state == BodyState::dead) continue;
        if (body.driver == Driver::turn) must(world.take_turn(body.id, seconds(frame_s)));
        if (body.driver == Driver::host) walk_at_aim(world, body.id, frame_s);
      }
    }
  }
  bool is_at_rest() {
    const std::size_t events = log.size();
    const std::vector<Body> before = world.bodies();
    play(40);
    return log.size() == events && std::all_of(before.begin(), before.end(), [&](const Body& body) {
             return (*this)[body.id].at == body.at;
           });
  }
};

inline constexpr std::array all_drivers{Driver::library, Driver::turn, Driver::host};

}  // namespace denizen
