// The calls of World that add a floor to it.
#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "author/generate/packs.hpp"
#include "author/generate/pools.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "map/validate.hpp"
#include "world/loop.hpp"
#include "world/populate.hpp"

namespace denizen {
namespace {

using world::State;

constexpr std::string_view generated_stem = "floor_";

/// The generator makes up the id of every room, which nobody who writes a floor does.
bool is_generated(const FloorDef& floor) {
  return !floor.rooms.empty() &&
         std::all_of(floor.rooms.begin(), floor.rooms.end(),
                     [](const Room& room) { return made_up_stem(room.id).has_value(); });
}

/// Of `floor_7`, 7.
std::optional<std::uint64_t> depth_in(std::string_view id) {
  if (!id.starts_with(generated_stem)) return std::nullopt;
  const std::string digits(id.substr(generated_stem.size()));
  std::uint64_t depth = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), depth);
  return fault == std::errc{} && *end == '\0' ? std::optional(depth) : std::nullopt;
}

/// A generated floor whose id is taken counts on from the deepest.
void name_floor(const map::Map& map, FloorDef& floor) {
  if (!map.floor_names().find(floor.id) || !depth_in(floor.id) || !is_generated(floor)) return;
  std::uint64_t deepest = 0;
  for (int index = 0; index < map.floor_count(); ++index)
    deepest = std::max(deepest, depth_in(map.floor_id(index)).value_or(0));
  floor.id = std::string(generated_stem) + std::to_string(deepest + 1);
}

/// Checks the ids of a new floor's bodies against the world's. It makes up those that are left out
/// and, for a `foreign` floor, those that were made up elsewhere and are taken here.
Result<> name_bodies(const State& state, FloorDef& def, bool foreign) {
  std::vector<std::pair<std::string*, std::string_view>> ids;
  ids.reserve(def.furniture.size() + def.monsters.size());
  for (FurnitureDef& piece : def.furniture) ids.emplace_back(&piece.id, "furniture");
  for (MonsterDef& monster : def.monsters) ids.emplace_back(&monster.id, monster.kind);
  const auto is_open = [&](const std::string& id) {
    return id.empty() || (foreign && made_up_stem(id) && state.roster.find(id) != nullptr);
  };
  std::set<std::string, std::less<>> given;
  for (const auto& [id, stem] : ids) {
    DENIZEN_TRY(world::check_newcomers(state, is_open(*id) ? "" : *id, ids.size()));
    given.insert(*id);
  }
  const auto taken = [&](std::string_view name) {
    return given.contains(name) || state.roster.find(name) != nullptr;
  };
  std::map<std::string, std::string> renamed;
  std::uint64_t number = state.last_id;
  for (const auto& [id, stem] : ids) {
    ++number;
    if (!is_open(*id)) continue;
    const std::string fresh = unused_name(made_up_stem(*id).value_or(stem), number, taken);
    given.insert(fresh);
    if (!id->empty()) renamed[*id] = fresh;
    *id = fresh;
  }
  for (MonsterDef& monster : def.monsters) {
    if (const auto leader = renamed.find(monster.leader); leader != renamed.end())
      monster.leader = leader->second;
  }
  return {};
}

/// A monster joins the pack that it names, wherever that is, but not by a name that was made up.
void name_packs(const State& state, FloorDef& def) {
  std::set<std::string, std::less<>> given;
  for (const MonsterDef& monster : def.monsters) given.insert(monster.pack);
  const auto taken = [&](std::string_view name) {
    return given.contains(name) || state.group_names.contains(name);
  };
  std::map<std::string, std::string> renamed;
  for (MonsterDef& monster : def.monsters) {
    const auto stem = made_up_stem(monster.pack);
    if (!stem || !state.group_names.contains(monster.pack)) continue;
    std::string& fresh = renamed[monster.pack];
    if (fresh.empty())
      given.insert(fresh = unused_name(*stem, state.last_pack + renamed.size(), taken));
    monster.pack = fresh;
  }
}

std::set<std::string_view> kinds_named_by(const FloorDef& floor) {
  std::set<std::string_view> named;
  for (const MonsterDef& monster : floor.monsters) named.insert(monster.kind);
  if (floor.pool) named.insert(floor.pool->begin(), floor.pool->end());
  return named;
}

/// Those on offer that the floor names and the map lacks.
std::vector<Kind> kinds_to_bring(const map::Map& map, const FloorDef& floor,
                                 std::span<const Kind> offered) {
  const std::set<std::string_view> named = kinds_named_by(floor);
  std::vector<Kind> kinds;
  for (const Kind& kind : offered) {
    if (named.contains(kind.id) && !map.kind_names().find(kind.id)) kinds.push_back(kind);
  }
  return kinds;
}

/// The map's own that the floor names, and then those that it brings. A fault may have to name any.
std::vector<Kind> kinds_for(const map::Map& map, const FloorDef& floor, std::vector<Kind> brought) {
  std::vector<Kind> kinds;
  const std::set<std::string_view> named = kinds_named_by(floor);
  for (const std::string_view name : named) {
    if (const auto index = map.kind_names().find(name)) kinds.push_back(map.kinds()[*index]);
  }
  if (kinds.size() + brought.size() < named.size() ||
      map.kinds().size() + brought.size() > limits::kinds)
    kinds.assign(map.kinds().begin(), map.kinds().end());
  std::move(brought.begin(), brought.end(), std::back_inserter(kinds));
  return kinds;
}

/// Builds the floor in a world of its own, so that a fault in it changes nothing in this one.
Result<> rehearse(const State& state, FloorDef floor, std::vector<Kind> kinds) {
  const DungeonDef& own = state.dungeon.def();
  const std::span<const Faction> factions = state.map.factions().all();
  floor.wandering = 0;
  for (MonsterDef& monster : floor.monsters) monster.leader.clear();
  kinds = kinds_for(state.map, floor, std::move(kinds));
  const auto dungeon = Dungeon::create({.square_m = own.square_m,
                                        .kinds = std::move(kinds),
                                        .legend = own.legend,
                                        .floors = {std::move(floor)},
                                        .factions = {factions.begin(), factions.end()}});
  DENIZEN_TRY(dungeon);
  DENIZEN_TRY(World::create(*dungeon));
  return state.map.check_room_for(dungeon->def().floors[0].id, dungeon->floor_size(0));
}

/// A floor from another dungeon comes with that one's kinds, which are `offered`.
Result<int> add(World& game, FloorDef floor, const std::vector<Kind>* offered) {
  State& state = state_of(game);
  name_floor(state.map, floor);
  DENIZEN_TRY(name_bodies(state, floor, offered != nullptr));
  if (offered != nullptr) name_packs(state, floor);
  DENIZEN_TRY(check_range("wandering", floor.wandering.value_or(0), 0, 1));
  DENIZEN_TRY(world::check_leaders(state, floor, "/0"));
  const std::vector<Kind> kinds =
      offered != nullptr ? kinds_to_bring(state.map, floor, *offered) : std::vector<Kind>{};
  DENIZEN_TRY(rehearse(state, floor, kinds));
  for (const Kind& kind : kinds) {
    DENIZEN_TRY(game.add_kind(kind));
  }
  auto index = world::put_floor(
      state, floor, {state.map.free_floor(state.own_floors()), state.map.elevation_below_m()});
  DENIZEN_TRY(index);
  world::populate(state, *index);
  world::find_leaders(state);
  world::settle(state);
  return index;
}

/// A glyph that is not in the World's legend at all is refused when the floor is built.
Result<> check_glyphs(const map::Map& ours, const map::Map& theirs, int floor) {
  std::set<map::TerrainId> used;
  const map::Grid& grid = theirs.grid(floor);
  for (const map::Cell cell : grid.cells()) used.insert(cell.terrain);
  grid.each_edge([&](Point from, Point move) {
    if (const map::Border border = grid.border(from, move); border.filled)
      used.insert(border.terrain);
  });
  for (const map::TerrainId id : used) {
    const Terrain& terrain = theirs.terrains().def(id);
    const auto here = ours.terrains().find(terrain.glyph);
    if (here && ours.terrains().def(*here).walkable != terrain.walkable) {
      return Error{ErrorCode::invalid, "the glyph " + in_quotes(to_utf8(terrain.glyph)) +
                                           " can be walked on in only one of the two dungeons"};
    }
  }
  return {};
}

}  // namespace

Result<int> World::add_floor(const FloorDef& floor) {
  if (!is_generated(floor)) return add(*this, floor, nullptr);
  std::vector<Kind> offered = author::generated_kinds();
  offered.push_back(author::eel());
  return add(*this, floor, &offered);
}

Result<int> World::add_floor_of(const Dungeon& source, std::string_view id) {
  const auto floor = id.empty() ? 0 : map_of(source).floor_names().get(id);
  DENIZEN_TRY(floor);
  DENIZEN_TRY(check_glyphs(state_->map, map_of(source), *floor));
  std::vector<Way> ways = source.def().ways;
  std::erase_if(ways, [&](const Way& way) {
    return way.ends[0].floor != *floor || way.ends[1].floor != *floor;
  });
  DENIZEN_TRY(check_range("the number of ways", state_->map.way_count() + std::ssize(ways), 0,
                          limits::ways));
  auto index = add(*this, source.def().floors[*floor], &source.def().kinds);
  DENIZEN_TRY(index);
  const auto taken = [&](std::string_view name) { return find_way(name).has_value(); };
  for (Way& way : ways) {
    if (taken(way.id)) way.id = unused_name(name_of(way.kind), state_->map.way_count(), taken);
    for (Place& end : way.ends) end.floor = *index;
    for (Position& point : way.line)
      point.z += state_->map.floor(*index).elevation_m - source.elevation_m(*floor);
    DENIZEN_TRY(add_way(way));
  }
  return index;
}

}  // namespace denizen
