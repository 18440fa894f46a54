// A quarry's changes of place and floor, and what they mean for those who hunt it.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

/// The mouth by which a body went between two floors: of the way given, of none for `no_way`, or
/// for `nearest_way` of the usable one whose two ends are nearest the two places. Within one
/// floor it has to be named.
Result<map::Mouth> mouth_between(const map::Map& map, const Area& from, const Area& to, int way);

/// To be called when any body has moved or changed its size, with where it was. If it has come
/// by a way, `mouth` is where it went in.
void moved(State& state, Actor& actor, const Area& from, map::Mouth mouth = {});

/// Forgets the oldest crossings beyond the rule's length.
void trim_trail(const Rules& rules, Quarry& quarry);

}  // namespace denizen::mind
