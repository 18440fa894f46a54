#include <denizen/import.hpp>
#include <denizen/scenario.hpp>

#include "glue/operations.hpp"
#include "io/file/file.hpp"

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

template <class Put>
Result<> put_list(const Context& c, int count, const Put& put) {
  Replies(c).begin_list(count);
  for (int i = 0; i < count; ++i) put(i);
  return {};
}

void add_makers(Table table) {
  table.add("ruleTable", {}, [](Context&) { return rule_table(); });
  table.add("builtinTerrains", {}, [](Context&) { return builtin_terrains(); });
  table.add("inspectSave", {}, [](Context& c) { return inspect_save(io::bytes_of(c.payload)); });
  table.add("Dungeon.parse", {"name", "blocked", "legend"},
            [](Context& c, const std::string& name, const Texts& blocked, const Texts& legend) {
              return become(c, parse_dungeon(c.payload, name, read_options(c, blocked, legend)));
            });
  table.add("Dungeon.generate", {"options"}, [](Context& c, const GenerateOptions& options) {
    return become(c, generate(options));
  });
  table.add("Dungeon.of", {"owner"},
            [](Context& c, const Object* owner) { return become(c, owner->dungeon); });
  table.add("simulate", {"name", "blocked", "legend", "seed", "stepEvents"},
            [](Context& c, const std::string& name, const Texts& blocked, const Texts& legend,
               optional<std::uint64_t> seed, optional<bool> steps) -> Result<std::string> {
              const auto scenario =
                  parse_scenario(c.payload, name, read_options(c, blocked, legend));
              DENIZEN_TRY(scenario);
              return simulate(
                  *scenario,
                  {.seed = seed, .step_events = steps.value_or(false), .saves_in_memory = true});
            });
}

void add_descriptions(Table table) {
  table.add("format", {}, [](Context& c) { return format_dungeon(c.dungeon()); });
  table.add("squareM", {}, [](Context& c) { return c.dungeon().def().square_m; });
  table.add("kinds", {}, [](Context& c) { return c.map().kinds(); });
  table.add("rules", {}, [](Context& c) { return c.map().rules(); });
  table.add("floors", {}, [](Context& c) {
    return put_list(c, c.map().floor_count(), [&](int i) {
      const Size size = c.dungeon().floor_size(i);
      Replies(c).object("id", NamedFloor{i}, "width", size.w, "height", size.h, "elevationM",
                        c.dungeon().elevation_m(i));
    });
  });
  table.add("ways", {}, [](Context& c) { return c.map().ways(); });
  table.add("terrains", {}, [](Context& c) {
    const map::Terrains& terrains = c.map().terrains();
    return put_list(c, terrains.size(), [&](int i) { Replies(c).put(terrains.def(i)); });
  });
  table.add("terrainGrid", {"floor"}, [](Context& c, NamedFloor floor) {
    return floor_grid(c, floor,
                      [&](Place at) { return c.map().grid(at.floor)[at.point()].terrain; });
  });
}

}  // namespace

void add_dungeon_operations(Operations& operations) {
  add_makers({operations, Self::nothing, ""});
  add_descriptions({operations, Self::dungeon, "Dungeon."});
  add_plain_dungeon_operations({operations, Self::dungeon, "Dungeon."});
}

}  // namespace denizen::web
