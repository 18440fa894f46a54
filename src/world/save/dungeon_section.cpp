// A save refers to its dungeon's floors, ways, kinds and rules by name, and holds only what differs
// from the dungeon, so it outlives an update that retunes, reorders or adds to them.
#include "core/random.hpp"
#include "core/text.hpp"
#include "map/validate.hpp"
#include "mind/actors.hpp"
#include "world/save/definitions.hpp"
#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

Error unsuited(const std::string& why) {
  return {ErrorCode::mismatch, "the save does not suit this dungeon: " + why};
}

const std::vector<Fingerprint>& fingerprints_of(const State& state) {
  const map::Map& map = map_of(state.dungeon);
  for (auto floor = static_cast<int>(state.fingerprints.size()); floor < map.floor_count();
       ++floor) {
    Fingerprint print{mix(map.floor_size(floor).w, map.floor_size(floor).h), 0};
    for (const map::Cell cell : map.grid(floor).cells()) {
      const Terrain& terrain = map.terrains().def(cell.terrain);
      print.shape = (print.shape + 1 + static_cast<std::uint64_t>(terrain.walkable)) * golden_ratio;
      print.shape ^= print.shape >> 32U;
      print.glyphs = (print.glyphs ^ terrain.glyph) * golden_ratio;
      print.glyphs ^= print.glyphs >> 32U;
    }
    state.fingerprints.push_back(print);
  }
  return state.fingerprints;
}

/// Of all in the dungeon that bears on how a game goes on.
std::uint64_t tuning_of(const State& state) {
  const DungeonDef& def = state.dungeon.def();
  Archive archive(Archive::Use::hash);
  for (Kind kind : def.kinds) transfer(archive, kind);
  for (Terrain terrain : def.legend) transfer(archive, terrain);
  for (Way way : def.ways) transfer(archive, way);
  std::uint64_t hash = mix(hash_bytes(archive.output()),
                           mix(state.map.square(), static_cast<std::uint64_t>(def.movement)));
  for (const RuleInfo& rule : rule_table()) {
    // Only those that the dungeon sets, so that a rule added in a later version changes nothing.
    const double value = *get_rule(def.rules, rule.name);
    if (value != *get_rule({}, rule.name))
      hash = mix(mix(hash, hash_bytes(rule.name)), seconds(value).count());
  }
  for (const Fingerprint& print : fingerprints_of(state)) hash = mix(hash, print.glyphs);
  return hash;
}

void transfer_rules(Archive& archive, State& state) {
  std::vector<std::pair<std::string, double>> changed;
  for (const RuleInfo& rule : rule_table()) {
    const double value = *get_rule(state.rules(), rule.name);
    if (value != *get_rule(state.dungeon.def().rules, rule.name))
      changed.emplace_back(rule.name, value);
  }
  Rules rules = state.rules();
  archive.list(changed, [&](auto& change) {
    archive.name(change.first);
    archive.real(change.second);
    archive.accept(set_rule(rules, change.first, change.second));
  });
  if (archive.reading() && archive.accept(map::check_rules(rules))) state.map.set_rules(rules);
}

/// The count of the dungeon's own, each given to `own(index)`, and then the same for those added.
template <class Own, class Added>
void own_then_added(Archive& archive, std::size_t own_count, std::size_t all_count, const Own& own,
                    const Added& added) {
  const std::size_t saved_own = archive.count(own_count);
  for (std::size_t i = 0; i < saved_own && archive.ok(); ++i) own(static_cast<int>(i));
  const std::size_t saved_added = archive.count(all_count - own_count);
  for (std::size_t i = 0; i < saved_added && archive.ok(); ++i)
    added(static_cast<int>(own_count + i));
}

void transfer_kinds(Archive& archive, State& state) {
  const auto own = [&](int index) {
    std::string id = archive.reading() ? std::string{} : state.map.kinds()[index].id;
    archive.name(id);
    if (!archive.reading()) return;
    const auto now = state.map.kind_names().find(id);
    archive.numbering.kinds.push_back(now ? Result<int>(*now)
                                          : unsuited("the dungeon has no kind " + in_quotes(id)));
  };
  const auto added = [&](int index) {
    Kind kind = archive.reading() ? Kind{} : state.map.kinds()[index];
    transfer(archive, kind);
    if (!archive.reading() || !archive.ok()) return;
    const auto now = state.map.kind_names().find(kind.id);
    archive.numbering.kinds.push_back(now ? Result<int>(*now) : state.map.add_kind(kind));
    archive.accept(archive.numbering.kinds.back());
  };
  own_then_added(archive, state.dungeon.def().kinds.size(), state.map.kinds().size(), own, added);
}

void transfer_floors(Archive& archive, State& state) {
  const auto own = [&](int index) {
    std::string id = archive.reading() ? std::string{} : state.map.floor(index).id;
    std::uint64_t shape = archive.reading() ? 0 : fingerprints_of(state)[index].shape;
    archive.name(id);
    archive.bits(shape);
    if (!archive.reading()) return;
    const auto now = state.map.floor_names().find(id);
    if (!now) return archive.fail(unsuited("the dungeon has no floor " + in_quotes(id)));
    if (shape != fingerprints_of(state)[*now].shape)
      return archive.fail(unsuited("the walls of floor " + in_quotes(id) + " differ"));
    archive.numbering.floors.push_back(*now);
  };
  const auto added = [&](int index) {
    if (!archive.reading())
      return transfer(archive, state.added_floors[index - state.own_floors()]);
    FloorDef def;
    transfer(archive, def);
    if (archive.ok() && archive.accept(append_floor(state, def)))
      archive.numbering.floors.push_back(index);
  };
  own_then_added(archive, state.own_floors(), state.map.floor_count(), own, added);
}

void transfer_ways(Archive& archive, State& state) {
  const std::vector<Way>& own_ways = state.dungeon.def().ways;
  const auto own = [&](int index) {
    Way way = archive.reading() ? Way{} : state.map.ways()[index];
    bool toggled = !archive.reading() && way.closed != own_ways[index].closed;
    archive.name(way.id);
    for (Place& end : way.ends) archive.place(end);
    archive.flag(toggled);
    if (!archive.reading()) return;
    const auto now = state.map.way_names().find(way.id);
    if (!now) return archive.fail(unsuited("the dungeon has no way " + in_quotes(way.id)));
    if (way.ends != own_ways[*now].ends)
      return archive.fail(unsuited("the ends of way " + in_quotes(way.id) + " differ"));
    state.map.set_way_closed(*now, own_ways[*now].closed != toggled);
    archive.numbering.ways.push_back(*now);
  };
  const auto added = [&](int index) {
    Way way = archive.reading() ? Way{} : state.map.ways()[index];
    transfer(archive, way);
    if (archive.reading() && archive.ok() && archive.accept(state.map.add_way(way)))
      archive.numbering.ways.push_back(index);
  };
  own_then_added(archive, own_ways.size(), state.map.ways().size(), own, added);
}

void transfer_edits(Archive& archive, State& state) {
  std::vector<std::pair<Place, Glyph>> edits(state.terrain_edits.begin(),
                                             state.terrain_edits.end());
  archive.list(edits, [&](auto& edit) {
    archive.place(edit.first);
    archive.number(edit.second, 0, 0x10FFFF);
    if (!archive.reading() || !archive.ok()) return;
    if (const auto set = state.map.set_terrain(edit.first, edit.second); !set)
      archive.fail(unsuited(set.error().message));
    state.terrain_edits.insert(edit);
  });
}

}  // namespace

void transfer_dungeon(Archive& archive, State& state) {
  const std::uint64_t tuning = tuning_of(state);
  std::uint64_t saved_tuning = tuning;
  archive.bits(saved_tuning);
  state.retuned = saved_tuning != tuning;
  transfer_rules(archive, state);
  transfer_kinds(archive, state);
  transfer_floors(archive, state);
  transfer_ways(archive, state);
  transfer_edits(archive, state);
  if (archive.reading()) mind::measure_sight(state);
}

}  // namespace denizen::world
