// The parts of a dungeon file that hold for all its floors.
#pragma once

#include <denizen/dungeon.hpp>
#include <tuple>

#include "io/dungeon/keys.hpp"
#include "io/json/values.hpp"

namespace denizen::io {

/// By its name or its glyph.
Result<Terrain> builtin_terrain(std::string_view name);

/// A `rules` object laid over the definition. It takes `square_m`, `movement` and `wandering` too.
Result<> read_rules(Json rules, DungeonDef& def);

/// All of a faction but its id.
Result<> read_faction(Json json, Faction& faction);

/// All of a kind but its id.
Result<> read_kind(Json json, Kind& kind);

/// The name, the seed, the rules, the factions, the kinds and the legend.
Result<> read_settings(Json file, DungeonDef& def);

inline std::string user_of(Json object) {
  const auto user = object.find("user");
  return user ? user->compact() : "";
}

/// Reads `keys`, from keys.hpp.
template <class Def, class Keys>
Result<> read_keys(Json object, const Keys& keys, Def& def) {
  Result<> outcome;
  const auto read_one = [&](const auto& key) {
    if (!outcome) return;
    outcome = key.needed ? read_required(object, key.name, def.*key.member)
                         : read_key(object, key.name, def.*key.member);
  };
  std::apply([&](const auto&... key) { (read_one(key), ...); }, keys);
  return outcome;
}

/// Those, `user` and any traits. The object may have only the keys in `known`.
template <class Def, class Keys>
Result<> read_object(Json object, const Keys& keys, Words known, Def& def) {
  DENIZEN_TRY(check_keys(object, known));
  DENIZEN_TRY(read_keys(object, keys, def));
  if constexpr (has_traits<Def>) {
    DENIZEN_TRY(read_keys(object, trait_keys, def.traits));
  }
  def.user = user_of(object);
  return {};
}

/// One string, or a short list of them, if the object has the key.
Result<> read_strings(Json object, std::string_view key, std::vector<std::string>& out);

}  // namespace denizen::io
