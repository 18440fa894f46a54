#pragma once

#include <denizen/sweep.hpp>

namespace denizen::io {

inline constexpr std::string_view wandering_name = "wandering";

/// A copy of the dungeon with these values.
Result<Dungeon> retune(const Dungeon& dungeon, std::span<const RuleValue> rules);

/// An error unless `retune` knows the name. Gives its row, or null if it is not in `rule_table`.
Result<const RuleInfo*> find_tunable(const Dungeon& dungeon, std::string_view name);

}  // namespace denizen::io
