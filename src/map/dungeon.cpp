#include <denizen/dungeon.hpp>
#include <unordered_set>

#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "map/leaders.hpp"
#include "map/map.hpp"
#include "map/validate.hpp"

namespace denizen {
namespace {

/// Calls `visit(id, stem)` for every monster and piece of furniture, which share their ids.
template <class Visit>
Result<> each_body(DungeonDef& def, const Visit& visit) {
  for (std::size_t floor = 0; floor < def.floors.size(); ++floor) {
    auto& furniture = def.floors[floor].furniture;
    for (std::size_t i = 0; i < furniture.size(); ++i) {
      DENIZEN_TRY(map::under("/floors", floor,
                             map::under("/furniture", i, visit(furniture[i].id, "furniture"))));
    }
    auto& monsters = def.floors[floor].monsters;
    for (std::size_t i = 0; i < monsters.size(); ++i) {
      DENIZEN_TRY(map::under("/floors", floor,
                             map::under("/monsters", i, visit(monsters[i].id, monsters[i].kind))));
    }
  }
  return {};
}

Result<> name_bodies(DungeonDef& def) {
  std::unordered_set<std::string_view> taken;
  int count = 0;
  DENIZEN_TRY(each_body(def, [&](const std::string& id, std::string_view) -> Result<> {
    if (++count > limits::bodies) {
      return Error{ErrorCode::limit,
                   "more than the limit of " + std::to_string(limits::bodies) + " bodies"};
    }
    if (id.empty() || taken.insert(id).second) return {};
    return Error{ErrorCode::invalid, "there is already a body " + in_quotes(id), "/id"};
  }));
  std::uint64_t number = 0;
  return each_body(def, [&](std::string& id, std::string_view stem) -> Result<> {
    if (id.empty())
      id = unused_name(stem, ++number, [&](std::string_view name) { return taken.contains(name); });
    taken.insert(id);
    return {};
  });
}

Result<map::Map> build_map(const DungeonDef& def) {
  DENIZEN_TRY(map::check_settings(def));
  map::Map built(def);
  DENIZEN_TRY(map::under("/factions", built.define_factions(def.factions)));
  DENIZEN_TRY(map::under("/pack_weights", built.set_pack_weights(def.pack_weights)));
  for (const Kind& kind : def.kinds) {
    DENIZEN_TRY(map::under("/kinds" + map::pointer_to(kind.id), built.add_kind(kind)));
  }
  if (def.floors.empty())
    return Error{ErrorCode::invalid, "a dungeon needs at least one floor", "/floors"};
  for (std::size_t i = 0; i < def.floors.size(); ++i) {
    DENIZEN_TRY(map::under("/floors", i, built.add_floor(def.floors[i])));
  }
  for (std::size_t i = 0; i < def.ways.size(); ++i) {
    DENIZEN_TRY(map::under("/ways", i, built.add_way(def.ways[i])));
  }
  if (def.entrance) {
    DENIZEN_TRY(map::under("/entrance", built.check_place(*def.entrance)));
  }
  return built;
}

}  // namespace

struct Dungeon::Data {
  DungeonDef def;
  map::Map map;
  bool imported = false;
};

Result<Dungeon> Dungeon::create(DungeonDef def) { return create_dungeon(std::move(def), false); }

Result<Dungeon> create_dungeon(DungeonDef def, bool imported) {
  auto built = build_map(def);
  DENIZEN_TRY(built);
  DENIZEN_TRY(name_bodies(def));
  DENIZEN_TRY(map::under("/floors",
                         map::check_leaders(def.floors, [](std::string_view) { return false; })));
  return Dungeon(std::make_shared<const Dungeon::Data>(
      Dungeon::Data{std::move(def), std::move(*built), imported}));
}

bool is_imported(const Dungeon& dungeon) { return dungeon.data_->imported; }

const map::Map& map_of(const Dungeon& dungeon) { return dungeon.data_->map; }

const DungeonDef& Dungeon::def() const { return data_->def; }

std::optional<int> Dungeon::find_floor(std::string_view id) const {
  return data_->map.floor_names().find(id);
}

std::optional<int> Dungeon::find_way(std::string_view id) const {
  return data_->map.way_names().find(id);
}

std::optional<int> Dungeon::find_kind(std::string_view id) const {
  return data_->map.kind_names().find(id);
}

Size Dungeon::floor_size(int floor) const { return data_->map.floor_size(floor); }

double Dungeon::elevation_m(int floor) const {
  return data_->map.has_floor(floor) ? data_->map.floor(floor).elevation_m : 0;
}

const Terrain& Dungeon::terrain(Place place) const { return data_->map.terrain(place); }

std::optional<Edge> Dungeon::edge(Place place, Side side) const {
  return data_->map.edge(place, side);
}

std::string_view name_of(Stance stance) {
  return word_for(stance, {"aggressive", "defensive", "passive"});
}

std::string_view name_of(Movement movement) {
  return word_for(movement, {"cardinal", "octile", "chebyshev"});
}

}  // namespace denizen
