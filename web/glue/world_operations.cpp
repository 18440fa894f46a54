// The calls of a World that are more than their C++ namesakes.
#include "glue/events.hpp"
#include "glue/host.hpp"
#include "glue/operations.hpp"
#include "io/file/file.hpp"
#include "io/narration/reporter.hpp"
#include "motion/steering.hpp"
#include "world/state.hpp"
#include "world/time.hpp"

namespace denizen::web {
namespace {

using std::optional;

Result<> put_events(Context& c) {
  const Game::Events& events = c.self->game->events;
  Replies(c).begin_list(events.count);
  c.wire.append(events.bytes);
  return {};
}

/// Calls `pass(watch)` to let time pass.
template <class Pass>
Result<> with_events(Context& c, const Pass& pass) {
  std::size_t count = 0;
  DENIZEN_TRY(pass([&](const Event& event) { count += put_event(c, event) ? 1 : 0; }));
  c.self->game->events = {count, std::string(c.wire.bytes())};
  c.wire.clear();
  return put_events(c);
}

Result<> become(Context& c, const Dungeon& dungeon, Result<World> world) {
  DENIZEN_TRY(world);
  c.self.emplace(Object{.dungeon = dungeon, .game = std::make_unique<Game>(std::move(*world))});
  return {};
}

Result<> check_is_world(const Object& object) {
  return object.game ? Result<>{} : Error{ErrorCode::invalid, "other: expected a World"};
}

// Steering is among the tools, and runs in the middle of other calls. So each call that can give a
// World a body to steer asks for the tools first, while it can still fail and change nothing.
bool has_steering(const world::State& state) {
  bool found = state.driver == Driver::host;
  state.roster.each([&](const mind::Actor& actor) {
    found = found || (actor.driver == Driver::host && actor.role != Role::furniture &&
                      (motion::needs_course(actor) || actor.mind.under_orders()));
  });
  return found;
}

void expect_order(const Context& c, BodyId who) {
  const mind::Actor* actor = state_of(c.world()).roster.find(who);
  if (actor != nullptr && actor->driver == Driver::host) host_need_tools();
}

void add_world_makers(Table table) {
  table.add("create", {"dungeon", "options"},
            [](Context& c, const Object* source, const WorldOptions& options) {
              if (options.driver == Driver::host) host_need_tools();
              return become(c, source->dungeon, World::create(source->dungeon, options));
            });
  table.add("clone", {"other"}, [](Context& c, const Object* other) -> Result<> {
    DENIZEN_TRY(check_is_world(*other));
    DENIZEN_TRY(become(c, other->dungeon, other->game->world.clone()));
    c.self->game->tell_as(*other->game);
    return {};
  });
}

void add_time(Table& table) {
  table.add("advance", {"seconds", "stopAt"},
            [](Context& c, GameTime duration, const std::vector<EventType>& stop_at) {
              return with_events(c, [&](const world::Watch& watch) {
                return world::advance_until(state_of(c.world()), duration, stop_at, watch);
              });
            });
  table.add("rest", {"hours", "wake"}, [](Context& c, double hours, bool wake) {
    return with_events(c, [&](const world::Watch& watch) {
      return world::rest(state_of(c.world()), hours, wake, watch);
    });
  });
  table.add("events", {}, put_events);
}

void add_saves(Table& table) {
  table.add("save", {}, [](Context& c) { return Packed<std::uint8_t>{c.world().save()}; });
  table.add("load", {"mode"}, [](Context& c, LoadMode mode) -> Result<> {
    World loaded = c.world().clone();
    DENIZEN_TRY(loaded.load(io::bytes_of(c.payload), mode));
    if (has_steering(state_of(loaded))) host_need_tools();
    c.world() = std::move(loaded);
    c.self->game->start_afresh();
    return {};
  });
  table.add("loadAdapting", {"exact"}, [](Context& c, bool exact) {
    auto changes = c.world().load_adapting(io::bytes_of(c.payload),
                                           exact ? LoadMode::exact : LoadMode::ordinary);
    if (changes) c.self->game->start_afresh();
    return changes;
  });
  table.add("restore", {"other"}, [](Context& c, const Object* other) -> Result<> {
    DENIZEN_TRY(check_is_world(*other));
    c.world().restore(other->game->world);
    c.self->dungeon = other->dungeon;
    c.self->game->tell_as(*other->game);
    return {};
  });
  table.add("hash", {}, [](Context& c) { return io::hash_text(c.world().hash()); });
}

void add_floors(Table& table) {
  table.add("addFloorOf", {"source", "id"},
            [](Context& c, const Object* source, const optional<std::string>& id) {
              return as<NamedFloor>(c.world().add_floor_of(source->dungeon, id.value_or("")));
            });
  table.add("removeFloor", {"floor"}, [](Context& c, NamedFloor floor) {
    c.cast().keep_floor(floor.index);
    return c.world().remove_floor(floor.index);
  });
  table.add("ways", {}, [](Context& c) {
    std::vector<Way> ways(c.world().ways().begin(), c.world().ways().end());
    std::erase_if(ways, [](const Way& way) { return way.id.empty(); });
    return ways;
  });
}

/// As src/body-arrays.ts reads it: the count, all the arrays in one buffer, and the names.
Result<> body_arrays(Context& c, NamedFloor floor) {
  static std::vector<Body> bodies;
  c.world().bodies_on(floor.index, bodies);
  const std::size_t count = bodies.size();
  constexpr std::size_t row = sizeof(Position) + (3 * sizeof(Point)) + sizeof(int) + 4;
  std::size_t letters = 0;
  for (const Body& body : bodies) letters += body.name.size() + 1;
  Replies(c).begin_list(3);
  Replies(c).put(static_cast<int>(count));
  auto* position = reinterpret_cast<Position*>(c.wire.put_room(Tag::bytes, count * row));
  auto* pair = reinterpret_cast<Point*>(position + count);
  auto* kind = reinterpret_cast<int*>(pair + (3 * count));
  auto* small = reinterpret_cast<std::uint8_t*>(kind + count);
  for (const Body& body : bodies) {
    *position++ = body.position;
    pair[2 * count] = body.facing;
    pair[count] = {body.size.w, body.size.h};
    *pair++ = {body.at.x, body.at.y};
    *kind++ = body.kind;
    small[3 * count] = static_cast<std::uint8_t>(body.pose);
    small[2 * count] = static_cast<std::uint8_t>(body.state);
    small[count] = static_cast<std::uint8_t>(body.role);
    *small++ = body.in_reach ? 1 : 0;
  }
  char* name = c.wire.put_room(Tag::text, letters);
  for (const Body& body : bodies) {
    for (const char letter : body.name) *name++ = letter;
    *name++ = '\n';
  }
  return {};
}

void add_bodies(Table& table) {
  table.add("bodyArrays", {"floor"}, body_arrays);
  table.add("visible", {"viewer", "radius"}, [](Context& c, Area viewer, optional<double> radius) {
    return packed(c.world().visible(viewer, radius.value_or(unlimited)));
  });
  table.add(
      "reachable", {"who", "range", "options"},
      [](Context& c, BodyId who, optional<double> range, const optional<ReachOptions>& options) {
        return range_on(
            c.world().body(who)->at.floor,
            c.world().reachable(who, range.value_or(unlimited), options.value_or(ReachOptions{})));
      });
  table.add("remove", {"who"}, [](Context& c, BodyId who) {
    c.cast().keep(who);
    return c.world().remove(who);
  });
  table.add("order", {"who", "goal"}, [](Context& c, const BodyId& who, const Goal& goal) {
    expect_order(c, who);
    return c.world().order(who, goal);
  });
  table.add("orderClimb", {"who", "way"}, [](Context& c, const BodyId& who, const NamedWay& way) {
    expect_order(c, who);
    return c.world().order_climb(who, way.index);
  });
  table.add("spawnPack", {"floor", "kinds"},
            [](Context& c, NamedFloor floor, const std::vector<std::string>& kinds) {
              auto pack = c.world().spawn_pack(floor.index, kinds);
              // The host may clear it before the advance that reports it.
              if (pack)
                c.cast().meet(std::array{Event{.type = EventType::pack_spawned, .pack = *pack}});
              return pack;
            });
}

void add_surroundings(Table& table) {
  table.add("floorId", {"index"}, [](Context& c, int index) -> Result<NamedFloor> {
    // The gap that a removed floor leaves has an empty id.
    if (index < 0 || index >= c.map().floor_count()) return c.map().check_floor(index).error();
    return NamedFloor{index};
  });
  table.add("addKind", {"id", "def"}, [](Context& c, const std::string& id, Kind kind) {
    kind.id = id;
    return as<NamedKind>(c.world().add_kind(kind));
  });
}

}  // namespace

void add_world_operations(Operations& operations) {
  add_world_makers({operations, Self::nothing, "World."});
  Table table(operations, Self::world, "World.");
  add_plain_world_operations(table);
  for (const auto add : {add_time, add_saves, add_floors, add_bodies, add_surroundings}) add(table);
}

}  // namespace denizen::web
