#include "io/dungeon/settings_reader.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "io/dungeon/keys.hpp"
#include "map/pack_weights.hpp"
#include "map/validate.hpp"

namespace denizen::io {
namespace {

/// People look for these both at the top of the file and in `rules`.
constexpr std::array<std::string_view, 7> shared_keys{
    "pursuit",  "cut_corners", "diagonal_reach", "square_m",
    "movement", "wandering",   "pack_weights"};
constexpr int shared_rules = 3;  // The first of them are rows of the rule table.

Result<> read_rule(Json value, const RuleInfo& info, Rules& rules) {
  double number = 0;
  if (info.type == RuleType::choice) {
    const auto index = read_word(value, info.name, info.choices);
    DENIZEN_TRY(index);
    number = *index;
  } else if (info.type == RuleType::toggle) {
    bool on = false;
    DENIZEN_TRY(read(value, on));
    number = on ? 1 : 0;
  } else {
    DENIZEN_TRY(read(value, number));
  }
  const auto set = set_rule(rules, info.name, number);
  return set ? set : value.blame(set.error());
}

Result<> read_numbered_weights(Json rules, std::vector<double>& weights) {
  for (std::size_t i = 0; i < map::numbered_weights.size(); ++i) {
    const auto value = rules.find(map::numbered_weights[i]);
    if (!value) continue;
    double weight = 0;
    DENIZEN_TRY(read(*value, weight));
    if (const auto sound = check_range(map::numbered_weights[i], weight, 0, 1000); !sound)
      return value->blame(sound.error());
    map::set_numbered_weight(weights, i, weight);
  }
  const auto sound = map::check_pack_weights(weights);
  return sound ? sound : rules.blame(sound.error());
}

/// Whichever rules and shared keys the object has, checked here, where it is known who gave them.
Result<> read_numbers(Json object, DungeonDef& def) {
  for (const RuleInfo& info : rule_table()) {
    if (const auto value = object.find(info.name)) {
      DENIZEN_TRY(read_rule(*value, info, def.rules));
    }
  }
  DENIZEN_TRY(read_key(object, "square_m", def.square_m));
  DENIZEN_TRY(read_key(object, "movement", def.movement));
  if (const auto value = object.find("wandering")) {
    DENIZEN_TRY(read_wandering(*value, def.wandering));
  }
  if (const auto value = object.find("pack_weights")) {
    std::vector<double> weights;
    DENIZEN_TRY(read(*value, weights));
    if (const auto sound = map::check_pack_weights(weights); !sound)
      return value->blame(sound.error());
    if (!weights.empty()) def.pack_weights = std::move(weights);
  }
  const auto checked = map::check_settings(
      {.square_m = def.square_m, .wandering = def.wandering, .rules = def.rules});
  return checked ? checked : object.blame(checked.error());
}

/// Calls `read_entry(key)` for each key of the object at `name`, whose keys are the user's own.
template <class ReadEntry>
Result<> read_table(Json file, std::string_view name, std::size_t limit,
                    const ReadEntry& read_entry) {
  const auto table = file.find(name);
  if (!table) return {};
  if (!table->is(JsonType::object)) return table->mismatch("an object");
  if (table->size() > limit) {
    return table->blame(
        {ErrorCode::limit, "more than the limit of " + std::to_string(limit) + " entries"});
  }
  std::set<std::string> seen;
  for (const Json key : *table) {
    if (!seen.insert(key.string()).second)
      return key.blame("duplicate key " + in_quotes(key.string()));
    DENIZEN_TRY(read_entry(key));
  }
  return {};
}

Result<> read_terrain(Json key, Terrain& terrain) {
  const Json value = key.value();
  if (value.is(JsonType::string)) {
    const auto builtin = builtin_terrain(value.string());
    if (!builtin) return value.blame(builtin.error());
    terrain = *builtin;
  } else {
    DENIZEN_TRY(read_object(value, terrain_keys, names_of(terrain_keys), terrain));
  }
  return read(key, terrain.glyph);
}

}  // namespace

Result<Terrain> builtin_terrain(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Terrain& terrain : builtin_terrains()) {
    if (terrain.name == name || to_utf8(terrain.glyph) == name) return terrain;
    if (names.empty() || names.back() != terrain.name) names.emplace_back(terrain.name);
  }
  return Error{ErrorCode::invalid, unknown("terrain", name, names)};
}

Result<> read_rules(Json rules, DungeonDef& def) {
  std::vector<std::string_view> known(shared_keys.begin() + shared_rules, shared_keys.end());
  for (const RuleInfo& info : rule_table()) known.push_back(info.name);
  known.insert(known.end(), map::numbered_weights.begin(), map::numbered_weights.end());
  DENIZEN_TRY(check_keys(rules, known));
  DENIZEN_TRY(read_numbered_weights(rules, def.pack_weights));
  return read_numbers(rules, def);
}

Result<> read_faction(Json json, Faction& faction) {
  return read_object(json, faction_keys, names_of(faction_keys), faction);
}

Result<> read_kind(Json json, Kind& kind) {
  DENIZEN_TRY(read_object(json, kind_keys, names_of(kind_keys, "costs", "was"), kind));
  DENIZEN_TRY(read_key(json, "costs", kind.costs));
  return read_strings(json, "was", kind.was);
}

Result<> read_settings(Json file, DungeonDef& def) {
  DENIZEN_TRY(read_key(file, "name", def.name));
  DENIZEN_TRY(read_key(file, "seed", def.seed));
  if (const auto rules = file.find("rules")) {
    DENIZEN_TRY(read_rules(*rules, def));
    def.rules_user = user_of(*rules);
    for (const std::string_view key : shared_keys) {
      if (const auto again = rules->find(key); again && file.find(key))
        return again->blame(in_quotes(key) + " is also given at the top of the dungeon");
    }
  }
  // After the rules, since a list of pack weights overrides the numbered ones there.
  DENIZEN_TRY(read_numbers(file, def));
  def.user = user_of(file);
  DENIZEN_TRY(read_table(file, "factions", limits::factions, [&](Json key) {
    return read_faction(key.value(), def.factions.emplace_back(Faction{.id = key.string()}));
  }));
  DENIZEN_TRY(read_table(file, "kinds", limits::kinds, [&](Json key) -> Result<> {
    return read_kind(key.value(), def.kinds.emplace_back(Kind{.id = key.string()}));
  }));
  return read_table(file, "legend", limits::terrains,
                    [&](Json key) { return read_terrain(key, def.legend.emplace_back()); });
}

Result<> read_strings(Json object, std::string_view key, std::vector<std::string>& out) {
  constexpr std::size_t most = 100;
  const auto value = object.find(key);
  if (!value) return {};
  if (value->is(JsonType::string)) return read(*value, out.emplace_back());
  DENIZEN_TRY(read_length(*value, most));
  for (const Json item : *value) {
    DENIZEN_TRY(read(item, out.emplace_back()));
  }
  return {};
}

}  // namespace denizen::io
