// What holds a monster near its home or its leader.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

struct Leash {
  Area anchor;
  std::int64_t squared_length = 0;  ///< In squares.
  bool slipped = false;  ///< It neither hunts nor flees until it is back, or its leader is.
};

/// Unset for one that goes where it likes.
std::optional<Leash> leash_of(const State& state, const Actor& monster);

/// False if it is a companion, and its leash would end a fight with that body before it began.
bool is_within_leash(const State& state, const Actor& monster, const Actor& prey);

inline bool has_slipped_leash(const State& state, const Actor& monster) {
  const auto leash = leash_of(state, monster);
  return leash && leash->slipped;
}

}  // namespace denizen::mind
