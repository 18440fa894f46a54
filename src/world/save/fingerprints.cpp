#include "world/save/fingerprints.hpp"

#include "core/area.hpp"
#include "core/random.hpp"
#include "world/save/definitions.hpp"

namespace denizen::world {
namespace {

std::uint64_t with_scale(const State& state, Archive& definitions) {
  return mix(hash_bytes(definitions.output()),
             mix(state.map.square(), static_cast<std::uint64_t>(state.map.movement())));
}

std::uint64_t with_floors(const State& state, std::uint64_t hash) {
  for (const Fingerprint& print : fingerprints_of(state)) hash = mix(hash, print.glyphs);
  return hash;
}

}  // namespace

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
    map.grid(floor).each_edge([&](Point from, Point move) {
      const Edge edge = *map.edge(on_floor(floor, from), map::side_toward(move));
      const map::Border border = map.grid(floor).border(from, move);
      const std::uint64_t where =
          mix(mix(edge.at.x, edge.at.y), static_cast<std::uint64_t>(edge.side));
      if (edge.one_way || !map.terrains()[border.terrain].walkable)
        print.shape = mix(print.shape, mix(where, edge.one_way ? 1 : 0));
      print.glyphs = mix(print.glyphs, mix(where, edge.glyph));
    });
    state.fingerprints.push_back(print);
  }
  return state.fingerprints;
}

std::uint64_t tuning_of(const State& state) {
  const DungeonDef& def = state.dungeon.def();
  Archive archive(Archive::Use::hash);
  for (Kind kind : def.kinds) transfer(archive, kind);
  for (Terrain terrain : def.legend) {
    transfer(archive, terrain);
    archive.text(terrain.name);
  }
  for (Way way : def.ways) {
    way.closed = false;
    transfer(archive, way);
  }
  return with_floors(state, with_scale(state, archive));
}

std::uint64_t tuning_and_settings_of(const State& state) {
  const DungeonDef& def = state.dungeon.def();
  Archive archive(Archive::Use::hash);
  for (Kind kind : def.kinds) transfer(archive, kind);
  for (Terrain terrain : def.legend) transfer(archive, terrain);
  for (Faction faction : def.factions) transfer(archive, faction);
  for (const FloorDef& floor : def.floors) {
    if (std::vector<Light> lights = floor.lights; floor.dark) transfer(archive, lights);
    if (std::vector<LayerDef> layers = floor.layers; !layers.empty()) transfer(archive, layers);
  }
  for (Way way : def.ways) transfer(archive, way);
  std::uint64_t hash = with_scale(state, archive);
  for (const RuleInfo& rule : rule_table()) {
    // Only those that the dungeon sets, so that a rule added in a later version changes nothing.
    const double value = *get_rule(def.rules, rule.name);
    if (value != *get_rule({}, rule.name))
      hash = mix(mix(hash, hash_bytes(rule.name)), seconds(value).count());
  }
  return with_floors(state, hash);
}

}  // namespace denizen::world
