// Seeded whole games, with every feature and under any driver, before a judge.
#pragma once

#include "support/feuds.hpp"

namespace denizen {

/// Gives the dungeon sides, traits, thin walls, portals and darkness, each by chance.
inline void enrich(DungeonDef& def, Random& random) {
  def.movement = static_cast<Movement>(random.below(3));
  def.rules.cut_corners = static_cast<CutCorners>(random.below(3));
  def.rules.pursuit = random.chance(0.3) ? Pursuit::route : Pursuit::trail;
  def.rules.provoked_tracks = random.chance(0.3);
  def.rules.quiet_floors = random.chance(0.3);
  def.rules.hour_s = 60;
  for (std::size_t i = 2; i < feud_sides.size(); ++i)
    def.factions.push_back(any_faction(feud_sides[i], random));
  for (Kind kind : crowd_kinds(random)) {
    kind.id = "odd " + kind.id;
    kind.traits = any_traits(random);
    def.kinds.push_back(kind);
  }
  for (FloorDef& floor : def.floors) floor.dark = random.chance(0.2);
}

class JudgedGame {
 public:
  JudgedGame(const DungeonDef& def, Random& random, Driver driver)
      : crowd_(def, random, driver), random_(&random) {}

  /// The party roams while the host meddles, and then stands still.
  std::string play(int monsters, int rounds, double still_s) {
    World& world = crowd_.world;
    for (int tries = 0; tries < 2000 && std::ssize(world.party()) < 2; ++tries) {
      const Place at = world.party().empty() ? crowd_.anywhere(0) : near_party(2);
      world.add_party_member({.at = at, .driver = Driver::library, .light_m = 6});
    }
    for (int tries = 0; tries < 40 * monsters && monsters > 0; ++tries)
      monsters -= add_monster() ? 1 : 0;
    for (int i = 0; i < 60; ++i) build();
    for (; rounds > 0 && crowd_.fault.empty(); --rounds) {
      lead_party();
      for (int left = random_->between(0, 3); left > 0; --left) meddle(crowd_, *random_, true);
      if (random_->chance(0.1)) must(world.load(world.save()));
      crowd_.judge.forgive(world);
      crowd_.play(random_->between(3, 20), 1);
    }
    for (const BodyId member : world.party()) must(world.clear_order(member));
    crowd_.play(still_s, 2);
    return crowd_.fault;
  }

 private:
  Place near_party(int most) {
    const Place at = crowd_[crowd_.world.party().front()].at;
    const int x = at.x + random_->between(-most, most);
    return {at.floor, x, at.y + random_->between(-most, most)};
  }

  bool add_monster() {
    const Place at = random_->chance(0.6) ? near_party(10) : crowd_.anywhere();
    MonsterDef def{.kind = crowd_.any_kind().id, .at = at.point()};
    def.asleep = random_->chance(0.1);
    if (random_->chance(0.2)) def.leader = "party";
    if (random_->chance(0.15)) def.patrol = {at.point(), crowd_.anywhere(at.floor).point()};
    return static_cast<bool>(crowd_.world.add_monster(at.floor, def));
  }

  /// Most squares are rock, so most of this is refused or comes to nothing.
  void build() {
    World& world = crowd_.world;
    const Place at = near_party(14);
    const Place other = crowd_.anywhere(at.floor);
    if (!world.terrain(at).walkable) return;
    const int sort = random_->between(0, 5);
    if (sort < 3) {
      world.set_edge(at.floor,
                     {at.point(), random_->chance(0.5) ? Side::east : Side::south, U"+#|"[sort]});
    }
    if (sort == 3) world.set_terrain(at, random_->chance(0.5) ? U'_' : U'|');
    if (sort > 3 && world.terrain(other).walkable) {
      world.add_way({.id = "gate" + std::to_string(world.ways().size()),
                     .kind = WayKind::portal,
                     .ends = {at, other}});
    }
  }

  void lead_party() {
    World& world = crowd_.world;
    const int way = static_cast<int>(random_->below(world.ways().size() + 1));
    if (random_->chance(0.15)) world.set_way_closed(way, random_->chance(0.5));
    const bool climbs = random_->chance(0.4);
    const Goal goal = Goal::within({near_party(15)}, 1);
    for (const BodyId member : world.party()) {
      if (!climbs || !world.order_climb(member, way)) world.order(member, goal);
    }
  }

  Crowd crowd_;
  Random* random_;
};

/// A host's frames cost the most to play, so it has the fewest games.
inline Driver driver_for(std::uint64_t seed) {
  return seed % 8 == 0 ? Driver::host : seed % 8 < 3 ? Driver::turn : Driver::library;
}

inline std::string play_generated_game(std::uint64_t seed) {
  Random random(seed, "generated game");
  DungeonDef def = must(generate({.seed = seed, .floors = 2, .size = {36, 24}})).def();
  enrich(def, random);
  return JudgedGame(def, random, driver_for(seed)).play(12, 8, 160);
}

inline std::string play_game_on(const std::vector<std::string>& rows, std::uint64_t seed) {
  Random random(seed, "game on a map");
  DungeonDef def{.floors = {{.id = "main", .rows = rows}}};
  enrich(def, random);
  return JudgedGame(def, random, driver_for(seed)).play(25, 8, 160);
}

}  // namespace denizen
