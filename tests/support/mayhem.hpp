// A host that does anything at any time to a crowded dungeon, the same on every platform.
#pragma once

#include "core/random.hpp"
#include "support/game.hpp"

namespace denizen {

/// Three floors of rooms joined by doors one and two squares wide, and by every kind of way.
inline DungeonDef mayhem_dungeon() {
  const std::vector<std::string> band{
      "........#..........#........#..........",  "........+....~~....'........=..........",
      "..*.....+....~~....#...\"....#.......*..", "........#..........'........+..........",
      "........#...__.....'........+....|.....",  "........#..........#........#..........",
      "........#..........#........#..........",  "###..#######.##########++#########...##"};
  std::vector<std::string> rows;
  for (int i = 0; i < 3; ++i) rows.insert(rows.end(), band.begin(), band.end());
  rows.pop_back();
  DungeonDef def = tower(3, rows, {5, 5});
  def.name = "Mayhem";
  def.wandering = wandering::mid;
  def.ways.push_back({.id = "great",
                      .kind = WayKind::stair,
                      .ends = {{{0, 15, 12}, {1, 15, 12}}},
                      .size = {3, 3}});
  def.ways.push_back(
      {.id = "wide", .kind = WayKind::stair, .ends = {{{1, 31, 20}, {2, 31, 20}}}, .size = {2, 2}});
  def.ways.push_back(
      {.id = "spiral", .kind = WayKind::spiral, .ends = {{{0, 36, 5}, {2, 36, 5}}}, .length_m = 9});
  def.ways.push_back(
      {.id = "chute", .kind = WayKind::duct, .ends = {{{0, 22, 21}, {1, 1, 21}}}, .one_way = true});
  for (FloorDef& floor : def.floors) floor.pool = {"rat", "man", "spider"};
  return def;
}

class Mayhem {
 public:
  Mayhem(World& world, std::uint64_t seed, int monsters)
      : random_(seed, "mayhem"), monsters_(monsters) {
    while (!world.set_party(anywhere(world))) {
    }
    while (!world.add_party_member({.at = anywhere(world), .driver = Driver::library})) {
    }
    while (static_cast<int>(placed_.size()) < monsters) add_monster(world);
  }

  /// The living monsters that it has added.
  const std::vector<BodyId>& placed() const { return placed_; }

  /// Most calls are refused now and then, which is part of the test.
  void act(World& world) {
    const BodyId who = placed_[random_.below(placed_.size())];
    const Body body = must(world.body(who));
    const Place place = anywhere(world);
    const Place near = on_floor(body.at.floor, place.point());
    const int way = static_cast<int>(random_.below(world.ways().size()));
    const int number = random_.between(0, 9);
    const int action = random_.between(0, 25);
    if (action < 10) return move_party(world, action, who, place, way);
    if (action < 21) return afflict(world, action - 10, body, near, number);
    if (action == 21) world.set_way_closed(way, number == 0);
    if (action == 22) edit(world, place, number);
    if (action == 23) world.set_clock_running(number != 0);
    if (action == 24) retune(world, number);
    if (action == 25) replace(world, who, number);
  }

  /// Undoes all that keeps monsters from going home.
  void cease(World& world) {
    for (const BodyId member : world.party()) must(world.remove(member));
    for (int way = 0; way < std::ssize(world.ways()); ++way) must(world.set_way_closed(way, false));
    for (const BodyId id : placed_) {
      must(world.set_held(id, false));
      must(world.set_pace(id, 1));
      must(world.clear_order(id));
      must(world.set_quarry(id, BodyId::none));
    }
  }

 private:
  Place anywhere(const World& world) {
    const int floor = random_.between(0, world.floor_count() - 1);
    const int x = random_.between(0, world.floor_size(floor).w - 1);
    return {floor, x, random_.between(0, world.floor_size(floor).h - 1)};
  }

  void add_monster(World& world) {
    const Place at = anywhere(world);
    const std::string kind = world.kinds()[random_.below(world.kinds().size())].id;
    const std::string pack = random_.chance(0.2) ? "gang" + std::to_string(random_.below(12)) : "";
    if (const auto id = world.add_monster(at.floor, {.kind = kind, .at = at.point(), .pack = pack}))
      placed_.push_back(*id);
  }

  static void move_party(World& world, int action, BodyId who, Place place, int way) {
    const std::vector<BodyId> party = world.party();
    const Place leader = must(world.body(party[0])).at;
    const Way& def = world.ways()[way];
    if (action < 2) world.set_party(def.ends[def.ends[0].floor == leader.floor ? 1 : 0]);
    if (action == 2) world.set_party(place);
    if (action == 3) world.move(party[0], Goal::at(on_floor(leader.floor, place.point())), 5);
    if (action == 4) world.order(party[1], Goal::at(place));
    if (action == 5) world.order_climb(party[1], way);
    if (action == 6) world.make_noise(leader, 25);
    if (action > 6) world.alert(who);
  }

  void afflict(World& world, int action, const Body& body, Place near, int number) {
    const BodyId who = body.id;
    if (action == 0) world.stun(who, seconds(number * 3));
    if (action == 1) world.set_held(who, number == 0);
    if (action == 2) world.set_pace(who, 0.5 + (number / 8.0));
    if (action == 3) world.push(who, {number - 5, (number % 3) - 1});
    if (action == 4) world.teleport(who, near);
    if (action == 5) world.move(who, Goal::at(near), 6);
    if (action == 6) world.turn(who);
    if (action == 7) world.resize(who, {1 + (number % 2), 1 + (number / 5)});
    if (action == 8)
      number < 3 ? world.order(who, Goal::within({near}, number)) : world.clear_order(who);
    if (action == 9)
      world.set_quarry(who, number < 2 ? placed_[random_.below(placed_.size())] : BodyId::none,
                       number == 0);
    if (action == 10) strike_climber(world, number);
  }

  static void strike_climber(World& world, int number) {
    for (const Body& body : world.bodies()) {
      if (!body.climb) continue;
      if (number % 2 == 0) world.stun(body.id, seconds(number));
      if (number % 2 == 1) world.push(body.id, {1, 0});
      return;
    }
  }

  static void edit(World& world, Place place, int number) {
    if (number > 0) {
      world.set_terrain(place, U"#+~|..._\""[number - 1]);
    } else {
      world.add_furniture(place.floor, {.at = place.point(), .blocks_sight = true});
    }
  }

  static void retune(World& world, int number) {
    Rules rules = world.rules();
    rules.pursuit = number % 2 == 0 ? Pursuit::trail : Pursuit::route;
    rules.provoked_tracks = number < 3;
    rules.trail_length = 1 + number;
    must(world.set_rules(rules));
  }

  void replace(World& world, BodyId who, int number) {
    must(number % 2 == 0 ? world.kill(who) : world.remove(who));
    std::erase(placed_, who);
    while (static_cast<int>(placed_.size()) < monsters_) add_monster(world);
  }

  Random random_;
  int monsters_;
  std::vector<BodyId> placed_;
};

}  // namespace denizen
