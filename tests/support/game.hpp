// A World with a log of its events, for tests that play a scene.
#pragma once

#include <algorithm>
#include <denizen/world.hpp>
#include <map>
#include <optional>

#include "core/area.hpp"
#include "support/maps.hpp"

namespace denizen {

/// Kinds for every row of the way table. A `stone` never notices anything.
inline std::vector<Kind> bestiary() {
  return {{.id = "rat", .width_m = 0.4, .height_m = 0.3},
          {.id = "man"},
          {.id = "ghoul", .width_m = 1.1},
          {.id = "toad", .width_m = 1.6, .height_m = 1.0},
          {.id = "bat", .width_m = 0.4, .height_m = 0.3, .flies = true},
          {.id = "spider", .size = {2, 2}},
          {.id = "snake", .size = {2, 1}, .width_m = 0.4, .height_m = 0.3},
          {.id = "giant", .size = {3, 3}, .boss = true},
          {.id = "dog", .width_m = 0.5, .height_m = 0.7, .opens_doors = false},
          {.id = "stone", .sight_m = 0},
          {.id = "boulder", .size = {2, 2}, .sight_m = 0}};
}

inline DungeonDef one_floor(std::vector<std::string> rows) {
  return {.kinds = bestiary(), .floors = {{.id = "main", .rows = std::move(rows)}}};
}

/// `count` floors alike, each joined to the next by a way at `mouth`.
inline DungeonDef tower(int count, const std::vector<std::string>& rows, Point mouth,
                        Way way = {}) {
  DungeonDef def{.kinds = bestiary()};
  for (int floor = 0; floor < count; ++floor) {
    def.floors.push_back({.id = "floor" + std::to_string(floor), .rows = rows});
    way.id = "way" + std::to_string(floor - 1);
    way.ends = {on_floor(floor - 1, mouth), on_floor(floor, mouth)};
    if (floor > 0) def.ways.push_back(way);
  }
  return def;
}

inline bool has_cost_for(const Kind& kind, const Terrain& terrain) {
  return std::any_of(kind.costs.begin(), kind.costs.end(), [&](const auto& own) {
    const auto& [name, cost] = own;
    return name == terrain.name && cost.has_value();
  });
}

/// What is wrong with where the bodies are, or empty. It judges from the public view alone.
inline std::string misplacement(const World& world) {
  std::map<Place, std::string_view> taken;
  for (const Body& body : world.bodies()) {
    if (body.role == Role::party || body.state == BodyState::dead || body.climb) continue;
    for (const Point square : Squares(body.area())) {
      const Place place = on_floor(body.at.floor, square);
      const Terrain& terrain = world.terrain(place);
      const bool flies = body.role == Role::monster && world.kinds()[body.kind].flies;
      const bool seeps =
          body.role == Role::monster && has_cost_for(world.kinds()[body.kind], terrain);
      if (!terrain.walkable && !(flies && terrain.flyable) && !seeps)
        return std::string(body.name) + " is in a wall";
      if (body.driver == Driver::host && body.role == Role::monster) continue;
      if (const auto other = taken.emplace(place, body.name); !other.second) {
        return std::string(body.name) + " overlaps " + std::string(other.first->second);
      }
    }
  }
  return {};
}

/// Moves a host-driven body as the simplest host would, whose bodies pass through each other.
inline void walk_at_aim(World& world, BodyId id, double s) {
  const Body body = must(world.body(id));
  const Steering steering = must(world.steering(id));
  const double x = steering.aim.x - body.position.x;
  const double y = steering.aim.y - body.position.y;
  const double length = std::hypot(x, y);
  if (length < 1e-3 || body.climb) return;
  const double share = std::min(1.0, steering.speed_mps * s / length);
  must(world.report_position(id, body.at.floor,
                             {body.position.x + (x * share), body.position.y + (y * share)}));
}

struct Game {
  explicit Game(const DungeonDef& def, const WorldOptions& options = {.step_events = true})
      : world(must(World::create(must(Dungeon::create(def)), options))) {}

  BodyId add(const std::string& kind, Place at, const std::string& pack = {}) {
    return must(world.add_monster(at.floor, {.kind = kind, .at = at.point(), .pack = pack}));
  }
  BodyId hunter(const std::string& kind, Place at) {
    const BodyId id = add(kind, at);
    must(world.alert(id));
    return id;
  }
  void party(Place at, int way = nearest_way) { must(world.set_party(at, way)); }
  Body operator[](BodyId id) const { return must(world.body(id)); }
  Explanation why(BodyId id) const { return must(world.explain(id)); }
  double now() const { return to_seconds(world.now()); }

  void wait(double s) {
    must(world.advance(seconds(s)));
    log.insert(log.end(), world.events().begin(), world.events().end());
  }

  /// Waits in small pieces, and fails if bodies ever overlap. Stops early once `done()`.
  template <class Done>
  bool watch_until(double s, const Done& done) {
    for (const double end = now() + s; now() < end && !done();) {
      wait(0.1);
      EXPECT_EQ(misplacement(world), "") << "at " << now();
    }
    return done();
  }
  void watch(double s) {
    watch_until(s, [] { return false; });
  }

  std::vector<Event> all(EventType type, BodyId who = BodyId::none) const {
    std::vector<Event> found;
    std::copy_if(log.begin(), log.end(), std::back_inserter(found), [&](const Event& event) {
      return event.type == type && (who == BodyId::none || event.who == who);
    });
    return found;
  }
  int count(EventType type, BodyId who = BodyId::none) const {
    return static_cast<int>(all(type, who).size());
  }
  /// Seconds, or -1 if it has not happened.
  double when(EventType type, BodyId who = BodyId::none) const {
    const auto found = all(type, who);
    return found.empty() ? -1 : to_seconds(found.front().time);
  }
  int distance_to_party(BodyId id) const {
    return distance((*this)[id].area(), (*this)[world.party().front()].area());
  }

  World world;
  std::vector<Event> log;
};

/// Of a straight step at the default pace and scale.
inline constexpr double step_s = 2 / 3.3;

}  // namespace denizen
