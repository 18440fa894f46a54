// Whether the leaders that monsters name are there, and make no ring.
#pragma once

#include <denizen/dungeon.hpp>
#include <functional>
#include <span>

namespace denizen::map {

inline constexpr std::string_view party_leader = "party";

/// `is_outsider(name)` says whether a monster that is on none of these floors has that name. The
/// pointer of an error begins with the index of its floor.
Result<> check_leaders(std::span<const FloorDef> floors,
                       const std::function<bool(std::string_view)>& is_outsider);

}  // namespace denizen::map
