// The traits by name. Files are read and written from this table, and updates reach saves by it.
#pragma once

#include <denizen/dungeon.hpp>
#include <string_view>
#include <tuple>

namespace denizen::map {

/// A key of a file that is one member of a definition.
template <class Def, class Value>
struct Key {
  constexpr Key(std::string_view key, Value Def::*field, bool must = false)
      : name(key), member(field), needed(must) {}
  std::string_view name;
  Value Def::*member;
  bool needed;
};

/// A kind and a monster have these beside their own.
inline constexpr std::tuple trait_keys{Key("fov_deg", &Traits::fov_deg),
                                       Key("dark_sight_m", &Traits::dark_sight_m),
                                       Key("notice_s", &Traits::notice_s),
                                       Key("hearing", &Traits::hearing),
                                       Key("faction", &Traits::faction),
                                       Key("heel", &Traits::heel),
                                       Key("leash_m", &Traits::leash_m),
                                       Key("keep_range", &Traits::keep_range),
                                       Key("patrol_wait_s", &Traits::patrol_wait_s),
                                       Key("avoids", &Traits::avoids),
                                       Key("seeks", &Traits::seeks),
                                       Key("stance", &Traits::stance)};

template <class Visit>
void each_trait_key(const Visit& visit) {
  std::apply([&](const auto&... key) { (visit(key), ...); }, trait_keys);
}

}  // namespace denizen::map
