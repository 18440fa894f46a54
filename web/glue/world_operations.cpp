#include "glue/operations.hpp"
#include "io/file/file.hpp"
#include "io/narration/reporter.hpp"

namespace denizen::web {
namespace {

using std::optional;

/// Those that matter to a host, and for which a simulation has no line.
std::string host_event(const Context& c, const Event& event) {
  const auto line = [&](const auto&... fields) {
    return Replies(c).object("t", event.time, "event", name_of(event.type), fields...) + '\n';
  };
  switch (event.type) {
    case EventType::arrived:
      return line("who", event.who, "status", name_of(event.status));
    case EventType::roll_lost:
      return line("floor", FloorIndex{event.at.floor}, "loss", name_of(event.loss));
    case EventType::removed:
      return line("who", event.who);
    default:
      return {};
  }
}

/// Lets time pass, and gives an event a line.
Result<Raw> pass(Context& c, GameTime left, bool wake) {
  // A pack is reported where it came in, so time stops for that.
  constexpr std::array stops{EventType::pack_spawned, EventType::noticed};
  Raw lines;
  const auto reporter = io::event_lines(c.cast(), lines.bytes);
  for (bool more = true; more;) {
    const auto passed = c.world().advance(left, std::span(stops).first(wake ? 2 : 1));
    DENIZEN_TRY(passed);
    left -= *passed;
    more = left > GameTime::zero();
    c.cast().meet(c.world().events());
    for (const Event& event : c.world().events()) {
      reporter->events({&event, 1});
      lines.bytes += host_event(c, event);
      if (wake && event.type == EventType::noticed && c.cast().is_party(event.other)) more = false;
    }
    c.cast().forget(c.world().events());
  }
  return lines;
}

Result<> create(Context& c, const Dungeon* dungeon, optional<std::uint64_t> seed,
                optional<Driver> driver, optional<bool> steps) {
  auto world = World::create(*dungeon,
                             {seed, driver.value_or(WorldOptions{}.driver), steps.value_or(false)});
  DENIZEN_TRY(world);
  c.self.emplace(Object{.dungeon = *dungeon, .game = std::make_unique<Game>(std::move(*world))});
  return {};
}

int way_or_nearest(optional<WayIndex> way) { return way ? way->index : nearest_way; }

void add_time(Table& table) {
  table.add("advance", {"seconds"},
            [](Context& c, double s) { return pass(c, seconds(s), false); });
  table.add("rest", {"hours", "wake"}, [](Context& c, double hours, bool wake) {
    return pass(c, seconds(hours * c.world().rules().hour_s), wake);
  });
  table.add("now", {}, [](Context& c) { return c.world().now(); });
  table.add("hours", {}, [](Context& c) { return c.world().hours(); });
  table.add("clockRunning", {}, [](Context& c) { return c.world().clock_running(); });
  table.add("setClockRunning", {"running"}, [](Context& c, bool running) {
    c.world().set_clock_running(running);
    return Result<>{};
  });
  table.add("save", {}, [](Context& c) { return raw_array<std::uint8_t>(c.world().save()); });
  table.add("load", {"mode"}, [](Context& c, LoadMode mode) {
    auto loaded = c.world().load(io::bytes_of(c.payload), mode);
    if (loaded) c.cast().reset();
    return loaded;
  });
  table.add("hash", {}, [](Context& c) { return io::hash_text(c.world().hash()); });
}

void add_party(Table& table) {
  table.add("setParty", {"at", "way"}, [](Context& c, Place at, optional<WayIndex> way) {
    return c.world().set_party(at, way_or_nearest(way));
  });
  table.add("addPartyMember", {"id", "at", "size", "speedMps", "driver"},
            [](Context& c, const optional<std::string>& id, Place at, optional<Size> size,
               optional<double> speed, optional<Driver> driver) {
              return c.world().add_party_member({id.value_or(""), at, size.value_or(Size{}), speed,
                                                 driver.value_or(PartyMemberDef{}.driver)});
            });
  table.add("party", {}, [](Context& c) { return c.world().party(); });
  table.add("trail", {"who"}, [](Context& c, BodyId who) { return c.world().trail(who); });
}

void add_reading(Table& table) {
  table.add("body", {"who"}, [](Context& c, BodyId who) { return c.world().body(who); });
  table.add("bodies", {}, [](Context& c) { return c.world().bodies(); });
  table.add("bodiesOn", {"floor"},
            [](Context& c, FloorIndex floor) { return c.world().bodies_on(floor.index); });
  table.add("pick", {"place"}, [](Context& c, Place at) { return c.world().pick(at); });
  table.add("explain", {"who"}, [](Context& c, BodyId who) { return c.world().explain(who); });
  table.add("steering", {"who"}, [](Context& c, BodyId who) { return c.world().steering(who); });
  table.add("fits", {"who", "place"},
            [](Context& c, BodyId who, Place at) { return c.world().fits(who, at); });
  table.add("visible", {"viewer", "radius"}, [](Context& c, Area viewer, optional<double> radius) {
    return raw_points(c.world().visible(viewer, radius.value_or(unlimited)));
  });
  table.add("sees", {"a", "b"}, [](Context& c, Area a, Area b) { return c.world().sees(a, b); });
}

void add_moving(Table& table) {
  table.add("move", {"who", "goal", "range"},
            [](Context& c, BodyId who, Goal goal, optional<double> range) {
              return c.world().move(who, goal, range.value_or(unlimited));
            });
  table.add("preview", {"who", "goal", "range"},
            [](Context& c, BodyId who, Goal goal, optional<double> range) {
              return c.world().preview(who, goal, range.value_or(unlimited));
            });
  table.add("reachable", {"who", "range"},
            [](Context& c, BodyId who, optional<double> range) -> Result<Raw> {
              const auto places = c.world().reachable(who, range.value_or(unlimited));
              DENIZEN_TRY(places);
              return Replies(c).reachable(c.world().body(who)->at.floor, *places);
            });
  table.add("reportPosition", {"who", "floor", "position", "way"},
            [](Context& c, BodyId who, FloorIndex floor, Position at, optional<WayIndex> way) {
              return c.world().report_position(who, floor.index, at, way_or_nearest(way));
            });
  table.add("teleport", {"who", "to", "way"}, [](Context& c, BodyId who, Place to, WayIndex way) {
    return c.world().teleport(who, to, way.index);
  });
  table.add("setDriver", {"who", "driver"}, [](Context& c, BodyId who, Driver driver) {
    return c.world().set_driver(who, driver);
  });
}

void add_minds(Table& table) {
  table.add("alert", {"who", "quarry"}, [](Context& c, BodyId who, optional<BodyId> quarry) {
    return c.world().alert(who, quarry.value_or(BodyId::none));
  });
  table.add("makeNoise", {"at", "radiusM"},
            [](Context& c, Place at, double radius) { return c.world().make_noise(at, radius); });
  table.add("setHome", {"who", "home"},
            [](Context& c, BodyId who, Place home) { return c.world().set_home(who, home); });
  table.add("order", {"who", "goal"},
            [](Context& c, BodyId who, Goal goal) { return c.world().order(who, goal); });
  table.add("orderClimb", {"who", "way"}, [](Context& c, BodyId who, WayIndex way) {
    return c.world().order_climb(who, way.index);
  });
  table.add("clearOrder", {"who"},
            [](Context& c, BodyId who) { return c.world().clear_order(who); });
}

void add_life(Table& table) {
  table.add("addMonster", {"floor", "def"},
            [](Context& c, FloorIndex floor, const MonsterDef& def) {
              return c.world().add_monster(floor.index, def);
            });
  table.add("addFurniture", {"floor", "def"},
            [](Context& c, FloorIndex floor, const FurnitureDef& def) {
              return c.world().add_furniture(floor.index, def);
            });
  table.add("stun", {"who", "seconds"},
            [](Context& c, BodyId who, double s) { return c.world().stun(who, seconds(s)); });
  table.add("setHeld", {"who", "held"},
            [](Context& c, BodyId who, bool held) { return c.world().set_held(who, held); });
  table.add("kill", {"who"}, [](Context& c, BodyId who) { return c.world().kill(who); });
  table.add("loot", {"who"}, [](Context& c, BodyId who) { return c.world().loot(who); });
  table.add("remove", {"who"}, [](Context& c, BodyId who) {
    c.cast().keep(who);
    return c.world().remove(who);
  });
}

void add_surroundings(Table& table) {
  table.add("packs", {}, [](Context& c) { return c.world().packs(); });
  table.add("spawnPack", {"floor", "kinds"},
            [](Context& c, FloorIndex floor, const std::vector<std::string>& kinds) {
              auto pack = c.world().spawn_pack(floor.index, kinds);
              // The host may clear it before the advance that reports it.
              if (pack)
                c.cast().meet(std::array{Event{.type = EventType::pack_spawned, .pack = *pack}});
              return pack;
            });
  table.add("setWandering", {"floor", "chance"}, [](Context& c, FloorIndex floor, Chance chance) {
    return c.world().set_wandering(floor.index, chance.value);
  });
  table.add("spawnPoints", {"floor"},
            [](Context& c, FloorIndex floor) { return c.world().spawn_points(floor.index); });
  table.add("rules", {}, [](Context& c) { return c.world().rules(); });
  table.add("setRules", {"rules"},
            [](Context& c, const Rules& rules) { return c.world().set_rules(rules); });
  table.add("terrain", {"place"}, [](Context& c, Place at) { return c.world().terrain(at); });
  table.add("setTerrain", {"place", "glyph"},
            [](Context& c, Place at, Glyph glyph) { return c.world().set_terrain(at, glyph); });
  table.add("setWayClosed", {"way", "closed"}, [](Context& c, WayIndex way, bool closed) {
    return c.world().set_way_closed(way.index, closed);
  });
}

}  // namespace

void add_world_operations(Operations& operations) {
  Table(operations, Self::nothing, "World.")
      .add("create", {"dungeon", "seed", "driver", "stepEvents"}, create);
  Table table(operations, Self::world, "World.");
  for (const auto add :
       {add_time, add_party, add_reading, add_moving, add_minds, add_life, add_surroundings})
    add(table);
}

}  // namespace denizen::web
