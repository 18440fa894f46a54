#include "world/save/fingerprints.hpp"

#include <algorithm>
#include <bit>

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

std::uint64_t tuning_and_settings_of(const State& state, const std::set<int>& flipped) {
  const DungeonDef& def = state.dungeon.def();
  Archive archive(Archive::Use::hash);
  for (Kind kind : def.kinds) transfer(archive, kind);
  for (Terrain terrain : def.legend) transfer(archive, terrain);
  for (Faction faction : def.factions) transfer(archive, faction);
  for (const FloorDef& floor : def.floors) {
    if (std::vector<Light> lights = floor.lights; floor.dark) transfer(archive, lights);
    if (std::vector<LayerDef> layers = floor.layers; !layers.empty()) transfer(archive, layers);
  }
  for (int index = 0; index < std::ssize(def.ways); ++index) {
    Way way = def.ways[index];
    way.closed = way.closed != flipped.contains(index);
    transfer(archive, way);
  }
  std::uint64_t hash = with_scale(state, archive);
  for (const RuleInfo& rule : rule_table()) {
    // Only those that the dungeon sets, so that a rule added in a later version changes nothing.
    const double value = *get_rule(def.rules, rule.name);
    if (value != *get_rule({}, rule.name))
      hash = mix(mix(hash, hash_bytes(rule.name)), seconds(value).count());
  }
  return with_floors(state, hash);
}

std::set<int> flipped_ways(const State& state, std::uint64_t saved, std::vector<int> suspects) {
  const DungeonDef& def = state.dungeon.def();
  // Each doubles the tries, and a try hashes every definition.
  constexpr std::size_t most_hashed = 1 << 17;
  const std::size_t most_suspects =
      std::bit_width(most_hashed / (rule_table().size() + def.kinds.size() + def.ways.size()));
  // No release that wrote such a fingerprint had layers, and they are slow to hash.
  const auto has_layers = [](const FloorDef& floor) { return !floor.layers.empty(); };
  if (suspects.empty() || std::any_of(def.floors.begin(), def.floors.end(), has_layers)) return {};
  for (int way = 0; way < std::ssize(def.ways) && suspects.size() < most_suspects; ++way) {
    if (std::find(suspects.begin(), suspects.end(), way) == suspects.end()) suspects.push_back(way);
  }
  suspects.resize(std::min(suspects.size(), most_suspects));
  for (unsigned choice = 0; choice < 1U << suspects.size(); ++choice) {
    std::set<int> flipped;
    for (std::size_t i = 0; i < suspects.size(); ++i) {
      if ((choice >> i & 1U) != 0) flipped.insert(suspects[i]);
    }
    if (tuning_and_settings_of(state, flipped) == saved) return flipped;
  }
  return {};
}

}  // namespace denizen::world
