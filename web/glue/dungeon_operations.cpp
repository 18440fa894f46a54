#include <denizen/import.hpp>
#include <denizen/scenario.hpp>

#include "glue/operations.hpp"
#include "map/way.hpp"

namespace denizen::web {
namespace {

using std::optional;
using Texts = optional<std::vector<std::string>>;

ReadOptions read_options(const Context& c, const Texts& blocked, const Texts& legend) {
  return {.formats = import_formats(),
          .blocked = blocked.value_or(std::vector<std::string>{}),
          .legend = legend.value_or(std::vector<std::string>{}),
          .read_file = c.read_file};
}

Result<> become(Context& c, const Result<Dungeon>& dungeon) {
  DENIZEN_TRY(dungeon);
  c.self.emplace(Object{*dungeon});
  return {};
}

Result<Raw> as_text(Result<std::string> text) {
  DENIZEN_TRY(text);
  return Raw{std::move(*text)};
}

template <class Write>
Raw list_of(std::size_t count, const Write& write) {
  std::string text = "[";
  for (int i = 0; i < static_cast<int>(count); ++i) text.append(i > 0 ? "," : "").append(write(i));
  return {text + ']'};
}

template <class Value>
Raw floor_grid(const Context& c, FloorIndex floor, const Value& value_at) {
  const Size size = c.map().floor_size(floor.index);
  std::vector<std::uint8_t> values;
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) values.push_back(value_at(Place{floor.index, x, y}));
  }
  return raw_grid<std::uint8_t>(size, values);
}

std::string way_json(const Context& c, int index) {
  constexpr int pieces = 64;
  const Way& way = c.map().ways()[index];
  const Raw line = list_of(pieces + 1, [&](int i) {
    return Replies::of(map::position_along(c.map(), {index, 0}, static_cast<double>(i) / pieces));
  });
  return Replies(c).object("id", way.id, "kind", name_of(way.kind), "ends",
                           std::span<const Place>(way.ends), "size", way.size, "lengthM",
                           way.length_m, "line", line);
}

void add_makers(Table table) {
  table.add("ruleTable", {}, [](Context&) { return rule_table(); });
  table.add("Dungeon.parse", {"name", "blocked", "legend"},
            [](Context& c, const std::string& name, const Texts& blocked, const Texts& legend) {
              return become(c, parse_dungeon(c.payload, name, read_options(c, blocked, legend)));
            });
  table.add(
      "Dungeon.generate", {"seed", "floors", "size"},
      [](Context& c, optional<std::uint64_t> seed, optional<int> floors, optional<Size> size) {
        const GenerateOptions usual;
        return become(c, generate({seed.value_or(usual.seed), floors.value_or(usual.floors),
                                   size.value_or(usual.size)}));
      });
  table.add("simulate", {"name", "blocked", "legend", "seed", "stepEvents"},
            [](Context& c, const std::string& name, const Texts& blocked, const Texts& legend,
               optional<std::uint64_t> seed, optional<bool> steps) -> Result<Raw> {
              const auto scenario =
                  parse_scenario(c.payload, name, read_options(c, blocked, legend));
              DENIZEN_TRY(scenario);
              return as_text(simulate(
                  *scenario,
                  {.seed = seed, .step_events = steps.value_or(false), .saves_in_memory = true}));
            });
}

void add_descriptions(Table table) {
  table.add("format", {}, [](Context& c) { return as_text(format_dungeon(c.dungeon())); });
  table.add("squareM", {}, [](Context& c) { return c.dungeon().def().square_m; });
  table.add("kinds", {}, [](Context& c) { return c.map().kinds(); });
  table.add("rules", {}, [](Context& c) { return c.map().rules(); });
  table.add("floors", {}, [](Context& c) {
    return list_of(c.map().floor_count(), [&](int i) {
      const Size size = c.dungeon().floor_size(i);
      return Replies(c).object("id", FloorIndex{i}, "width", size.w, "height", size.h, "elevationM",
                               c.dungeon().elevation_m(i));
    });
  });
  table.add("ways", {}, [](Context& c) {
    return list_of(c.map().ways().size(), [&](int i) { return way_json(c, i); });
  });
  table.add("terrains", {}, [](Context& c) {
    const map::Terrains& terrains = c.map().terrains();
    return list_of(terrains.size(), [&](int i) { return Replies(c).of(terrains.def(i)); });
  });
  table.add("terrainGrid", {"floor"}, [](Context& c, FloorIndex floor) {
    return floor_grid(c, floor,
                      [&](Place at) { return c.map().grid(at.floor)[at.point()].terrain; });
  });
}

void add_authoring(Table table) {
  table.add("check", {}, [](Context& c) { return check(c.dungeon()); });
  table.add("findRooms", {"floor"},
            [](Context& c, FloorIndex floor) { return find_rooms(c.dungeon(), floor.index); });
  table.add("findSpawnPoints", {"floor"}, [](Context& c, FloorIndex floor) {
    return find_spawn_points(c.dungeon(), floor.index);
  });
  table.add("walkFromWaysIn", {"floor"}, [](Context& c, FloorIndex floor) {
    return walk_from_ways_in(c.dungeon(), floor.index);
  });
}

}  // namespace

void add_dungeon_operations(Operations& operations) {
  add_makers({operations, Self::nothing, ""});
  add_descriptions({operations, Self::dungeon, "Dungeon."});
  add_authoring({operations, Self::dungeon, "Dungeon."});
}

void add_pathfinder_operations(Operations& operations) {
  Table(operations, Self::nothing, "Pathfinder.")
      .add("create", {"dungeon"}, [](Context& c, const Dungeon* dungeon) {
        c.self.emplace(Object{*dungeon, Pathfinder(*dungeon)});
        return Result<>{};
      });
  Table table(operations, Self::pathfinder, "Pathfinder.");
  table.add("fits", {"kind", "place"},
            [](Context& c, const Kind& kind, Place at) { return c.pathfinder().fits(kind, at); });
  table.add("fitGrid", {"kind", "floor"}, [](Context& c, const Kind& kind, FloorIndex floor) {
    return floor_grid(c, floor, [&](Place at) { return c.pathfinder().fits(kind, at); });
  });
  table.add("path", {"kind", "from", "goal", "range"},
            [](Context& c, const Kind& kind, Place from, Goal goal, optional<double> range) {
              return c.pathfinder().path(kind, from, goal, range.value_or(unlimited));
            });
  table.add("reachable", {"kind", "from", "range"},
            [](Context& c, const Kind& kind, Place from, optional<double> range) -> Result<Raw> {
              const auto places = c.pathfinder().reachable(kind, from, range.value_or(unlimited));
              DENIZEN_TRY(places);
              return Replies(c).reachable(from.floor, *places);
            });
  table.add("field", {"kind", "goals"},
            [](Context& c, const Kind& kind, const std::vector<Goal>& goals) {
              return c.pathfinder().field(kind, goals);
            });
  table.add("visible", {"viewer", "radius"}, [](Context& c, Area viewer, optional<double> radius) {
    return raw_points(c.pathfinder().visible(viewer, radius.value_or(unlimited)));
  });
  table.add("sees", {"a", "b"},
            [](Context& c, Area a, Area b) { return c.pathfinder().sees(a, b); });
  table.add("lineOfFire", {"a", "b"},
            [](Context& c, Area a, Area b) { return c.pathfinder().line_of_fire(a, b); });
  table.add("setTerrain", {"place", "glyph"}, [](Context& c, Place at, Glyph glyph) {
    return c.pathfinder().set_terrain(at, glyph);
  });
  table.add("setWayClosed", {"way", "closed"}, [](Context& c, WayIndex way, bool closed) {
    return c.pathfinder().set_way_closed(way.index, closed);
  });
}

}  // namespace denizen::web
