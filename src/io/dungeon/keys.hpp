// The keys that the reader and the writer of dungeon files treat alike: one value, one member.
#pragma once

#include <array>
#include <denizen/dungeon.hpp>
#include <string_view>
#include <tuple>

#include "map/trait_keys.hpp"

namespace denizen::io {

using map::Key;
using map::trait_keys;

inline constexpr bool needed = true;

inline constexpr std::tuple faction_keys{Key("hunts", &Faction::hunts),
                                         Key("flees", &Faction::flees)};

inline constexpr std::tuple light_keys{Key("at", &Light::at, needed),
                                       Key("radius_m", &Light::radius_m, needed)};

/// All but `costs` and `was`.
inline constexpr std::tuple kind_keys{
    Key("size", &Kind::size),         Key("width_m", &Kind::width_m),
    Key("height_m", &Kind::height_m), Key("speed_mps", &Kind::speed_mps),
    Key("sight_m", &Kind::sight_m),   Key("flies", &Kind::flies),
    Key("boss", &Kind::boss),         Key("opens_doors", &Kind::opens_doors),
    Key("reach_m", &Kind::reach_m)};

inline constexpr std::tuple terrain_keys{Key("name", &Terrain::name),
                                         Key("walkable", &Terrain::walkable),
                                         Key("flyable", &Terrain::flyable),
                                         Key("blocks_sight", &Terrain::blocks_sight),
                                         Key("cost", &Terrain::cost),
                                         Key("max_width_m", &Terrain::max_width_m),
                                         Key("max_height_m", &Terrain::max_height_m),
                                         Key("opens_to", &Terrain::opens_to)};

inline constexpr std::tuple edge_keys{Key("at", &Edge::at, needed),
                                      Key("side", &Edge::side, needed), Key("glyph", &Edge::glyph),
                                      Key("one_way", &Edge::one_way)};

inline constexpr std::tuple furniture_keys{
    Key("id", &FurnitureDef::id), Key("at", &FurnitureDef::at, needed),
    Key("size", &FurnitureDef::size), Key("blocks_movement", &FurnitureDef::blocks_movement),
    Key("blocks_sight", &FurnitureDef::blocks_sight)};

inline constexpr std::tuple monster_keys{
    Key("id", &MonsterDef::id),         Key("kind", &MonsterDef::kind, needed),
    Key("at", &MonsterDef::at, needed), Key("pack", &MonsterDef::pack),
    Key("facing", &MonsterDef::facing), Key("asleep", &MonsterDef::asleep),
    Key("leader", &MonsterDef::leader), Key("patrol", &MonsterDef::patrol)};

/// All but `id`, `kind`, `ends`, `line` and `was`.
inline constexpr std::tuple way_keys{Key("length_m", &Way::length_m),
                                     Key("size", &Way::size),
                                     Key("max_width_m", &Way::max_width_m),
                                     Key("max_height_m", &Way::max_height_m),
                                     Key("speed_mps", &Way::speed_mps),
                                     Key("monsters", &Way::monsters),
                                     Key("flyers", &Way::flyers),
                                     Key("one_way", &Way::one_way),
                                     Key("closed", &Way::closed)};

template <class Def>
inline constexpr bool has_traits = requires {
  &Def::traits;
};

/// The names of the keys, and of the traits that go with them, after some more.
template <class Def, class... Values, class... More>
constexpr auto names_of(const std::tuple<Key<Def, Values>...>& keys, More... more) {
  const auto list = [&](const auto&... key) {
    return std::array{std::string_view(more)..., key.name...};
  };
  if constexpr (has_traits<Def>) {
    return std::apply(list, std::tuple_cat(keys, trait_keys));
  } else {
    return std::apply(list, keys);
  }
}

}  // namespace denizen::io
