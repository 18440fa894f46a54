// The climb: a long step through a shaft that holds several, a body's length apart.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

inline Micrometres way_length(const Way& way) { return thousandths(way.length_m) * 1000; }
/// How far behind a climber the next keeps. Nobody can wait at the top of a pit, or in a portal.
Micrometres spacing(const State& state, const Mover& mover);
/// How far it is from the mouth at which it went in.
Micrometres along(const Climber& climber, GameTime now);
/// The same as a share of the way, for any body that is climbing.
double progress_of(const State& state, const Mover& mover);

/// It covers a square of the mouth, or its centre is within reach with no wall between, or it
/// `squeezes_in`.
bool at_mouth(const State& state, const Mover& mover, map::Mouth mouth);

/// Goes in, or else waits its turn and has its timer set to try again. The way takes it.
void begin_climb(State& state, Mover& mover, map::Mouth mouth);

/// For a climber whose timer is due. True if it has come out, which is back where it went in if
/// it has turned back or the far end has been walled up.
bool end_climb(State& state, Mover& mover);

/// Leaves it on no square, but still listed on the floor that it left.
void leave_shaft(State& state, Mover& mover);

/// Works out anew how far and how fast each climber goes, after a change to any of them.
void retime(State& state, map::Mouth mouth);

/// After a change of rules. The party is in no shaft, so only its timer says how far it has got.
void retime_party_climb(State& state, Mover& member, const Rules& old);

/// Whether a climber will come out at the far end, other bodies aside.
bool leads_through(const State& state, const Mover& mover);

/// Where a climber falls to. On the level, that is where it went in, unless that is a pit.
map::Mouth lower_end(const map::Map& map, map::Mouth entered);

Climb climb_of(const State& state, const Mover& mover);

}  // namespace denizen::motion
