// Seeded crowds with senses, factions, leaders and tactics drawn at random.
#pragma once

#include "mind/attention/looking.hpp"
#include "support/crowds.hpp"

namespace denizen {

inline constexpr std::array feud_sides{"party", "monsters", "orcs", "undead", "deer"};

inline Faction any_faction(const std::string& id, Random& random) {
  Faction faction{.id = id, .hunts = std::vector<std::string>{}};
  for (const std::string other : feud_sides) {
    if (random.chance(other == id ? 0.03 : 0.4)) faction.hunts->push_back(other);
    if (other != id && random.chance(id == "deer" ? 0.6 : 0.05)) faction.flees.push_back(other);
  }
  return faction;
}

inline Traits any_traits(Random& random) {
  Traits traits;
  if (random.chance(0.25)) traits.fov_deg = random.between(0, 8) * 45;
  if (random.chance(0.25)) traits.dark_sight_m = random.between(0, 10);
  if (random.chance(0.2)) traits.notice_s = random.between(1, 8) / 2.0;
  if (random.chance(0.2)) traits.hearing = random.between(0, 4) / 2.0;
  if (random.chance(0.6)) traits.faction = feud_sides[1 + random.below(4)];
  if (random.chance(0.2)) traits.heel = random.between(1, 4);
  if (random.chance(0.15)) traits.leash_m = random.between(0, 12);
  if (const int least = random.between(1, 4); random.chance(0.15))
    traits.keep_range = {least, least + random.between(0, 2)};
  return traits;
}

inline DungeonDef feuding_dungeon(Random& random) {
  DungeonDef def = small_dungeon(random, random.chance(0.2) ? Ground::varied : Ground::plain);
  for (std::size_t i = 2; i < feud_sides.size(); ++i)
    def.factions.push_back(any_faction(feud_sides[i], random));
  for (Kind& kind : def.kinds) kind.traits = any_traits(random);
  for (FloorDef& floor : def.floors) {
    floor.dark = random.chance(0.3);
    floor.lights = {{.at = {1, 0}, .radius_m = 1.0 * random.between(0, 8)}};
  }
  return def;
}

/// A body that a calm monster has overlooked, by looking at every pair.
inline std::string overlooked(World& world) {
  const world::State& state = state_of(world);
  std::string fault;
  state.roster.each([&](const mind::Actor& monster) {
    if (!monster.has_mind() || monster.mind.roused() || monster.due == state.now ||
        monster.doing() != motion::Doing::standing)
      return;
    state.roster.each([&](const mind::Actor& body) {
      const Unnoticed cause = mind::why_unnoticed(state, monster, body);
      if (cause == Unnoticed::none || (cause == Unnoticed::not_yet && !monster.mind.sees))
        fault = monster.name + " overlooks " + body.name;
    });
  });
  return fault;
}

/// One thing that a host might do, which may well be refused.
inline void meddle(Crowd& crowd, Random& random, bool patrols) {
  World& world = crowd.world;
  const std::vector<Body> bodies = world.bodies();
  const Body body = bodies[random.below(bodies.size())];
  const BodyId other = bodies[random.below(bodies.size())].id;
  const BodyId party = world.party().front();
  const Place place = crowd.anywhere();
  const int number = random.between(0, 9);
  const int action = random.between(0, 19);
  crowd.judge.forgive(world);
  if (action < 5) world.set_party(place);
  if (action == 5) world.make_noise(place, 3.0 * number);
  if (action == 6) world.flee(body.id);
  if (action == 7) world.alert(body.id);
  if (action == 8) world.set_traits(body.id, any_traits(random));
  if (action == 9) world.set_leader(body.id, number < 2 ? BodyId::none : other);
  if (action == 10) world.set_asleep(body.id, number < 6);
  if (action == 11) world.set_light(party, number);
  if (action == 12) world.set_visibility(party, number / 4.0);
  if (action == 13) world.set_dark(place.floor, number < 5);
  if (action == 14) world.set_faction(any_faction(feud_sides[2 + (number % 3)], random));
  if (action == 15 && body.role == Role::monster)
    number < 5 ? world.kill(body.id) : world.remove(body.id);
  if (action == 16) world.stun(body.id, seconds(number));
  if (action == 17) world.set_facing(body.id, {(number % 3) - 1, (number / 4) - 1});
  if (action == 18) world.set_kind(body.id, crowd.any_kind().id);
  if (action == 19 && patrols)
    world.set_patrol(body.id, std::array{place.point(), body.at.point()});
}

/// False if there is no room even for the party.
inline bool muster(Crowd& crowd, Random& random, int monsters) {
  for (int tries = 0; tries < 200 && crowd.world.party().empty(); ++tries)
    crowd.world.add_party_member({.at = crowd.anywhere(0)});
  std::vector<std::string> leaders{"party"};
  for (int tries = 0; tries < 20 * monsters && std::ssize(leaders) <= monsters; ++tries) {
    const Place at = crowd.anywhere();
    MonsterDef def{.kind = crowd.any_kind().id, .at = at.point()};
    def.asleep = random.chance(0.1);
    if (random.chance(0.15)) def.pack = "gang";
    if (random.chance(0.25))
      def.leader = random.chance(0.5) ? "party" : leaders[random.below(leaders.size())];
    if (const auto id = crowd.world.add_monster(at.floor, def))
      leaders.emplace_back(crowd[*id].name);
  }
  return !crowd.world.party().empty();
}

/// Plays one scene twice: steadily, and through saves, clones and questions at another frame rate.
template <class MakeDungeon, class Meddle>
void expect_same_through_saves(Random random, const MakeDungeon& make, const Meddle& meddle_in) {
  Random twin = random;
  Crowd steady(make(random), random);
  Crowd restless(make(twin), twin);
  if (!muster(steady, random, 8) || !muster(restless, twin, 8)) return;
  for (int round = 0; round < 12; ++round) {
    meddle_in(steady, random);
    meddle_in(restless, twin);
    steady.wait(1.3);
    restless.wait(0.4);
    if (round % 3 == 0) restless.world = restless.world.clone();
    if (round % 3 != 0) must(restless.world.load(restless.world.save(), LoadMode::exact));
    for (const Body& body : restless.world.bodies()) {
      restless.why(body.id);
      restless.world.layer_for(body.id, "exposed");
    }
    restless.wait(0.9);
    ASSERT_EQ(restless.world.hash(), steady.world.hash()) << "round " << round;
    ASSERT_EQ(restless.log, steady.log) << "round " << round;
  }
  must(restless.world.load(steady.world.save()));
  restless.watch(3);
}

inline std::string play_feud(std::uint64_t seed, Driver driver = Driver::library) {
  Random random(seed, "feud");
  Crowd crowd(feuding_dungeon(random), random, driver);
  if (!muster(crowd, random, random.between(2, 9))) return {};
  for (int left = random.between(0, 8); left > 0 && crowd.fault.empty(); --left) {
    meddle(crowd, random, false);
    crowd.play(1.0 * random.between(1, 3), 0.5);
    if (crowd.fault.empty()) crowd.fault = overlooked(crowd.world);
  }
  crowd.comes_to_rest();
  return crowd.fault.empty() ? overlooked(crowd.world) : crowd.fault;
}

}  // namespace denizen
