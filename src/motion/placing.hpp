// Putting bodies on the grid and taking them off, and finding room for them.
#pragma once

#include <functional>
#include <optional>

#include "motion/state.hpp"

namespace denizen::motion {

/// Puts a body that is on no floor at `mover.at`. `take_off` undoes it for one that stands.
void put_on(State& state, Mover& mover);
void take_off(State& state, Mover& mover);
/// Takes it off for longer than one call.
void lift(State& state, Mover& mover);

/// Ends its step where it began, or takes it out of its shaft, and then takes it off.
void pick_up(State& state, Mover& mover);
/// Puts it down, opens the doors under it and has it think again.
void put_down(State& state, Mover& mover, Place at);

/// A floor's list of bodies, which climbers are on too.
void enlist(State& state, Mover& mover);
void delist(State& state, Mover& mover);

/// The host waits on the goals of the party and of the bodies that it moves, so those decide
/// before time goes on. The rest decide as they act.
inline Phase first_phase(const Mover& mover) {
  return mover.driver != Driver::library || mover.role == Role::party ? Phase::decide : Phase::act;
}

/// The pit, if any, that a standing body falls into.
inline map::Mouth pit_under(const State& state, const Mover& mover) {
  return state.map.floor(mover.at.floor).pits.empty() || !mover.alive()
             ? map::Mouth{}
             : state.map.pit_under(mover.physique, mover.at);
}

/// Has a standing body think again now. One that is over a pit falls before time goes on.
void wake(State& state, Mover& mover);
/// Has it think by then at the latest.
inline void think_by(State& state, Mover& mover, GameTime due) {
  if (mover.doing() == Doing::standing && due < mover.due)
    state.agenda.set(mover, due, first_phase(mover));
}
/// Not at once, so that two who change each other's plans cannot keep time from going on.
inline void think_soon(State& state, Mover& mover) {
  think_by(state, mover, state.now + std::chrono::milliseconds(1));
}

/// Whether it could be put there with that physique, if only to fall. Only the ground and furniture
/// stop the party.
bool has_room(const State& state, const Mover& mover, const map::Physique& physique, Place at);

/// The free place that is the shortest walk from `from`, which it need not fit.
std::optional<Place> nearest_room(const State& state, const Mover& mover, Place from);
/// The mouth's landing if that `suits`, or else the nearest place beside the mouth that does. It is
/// never in that mouth's own pit, nor on the side of the way's other end.
std::optional<Place> place_at_mouth(const State& state, const Mover& mover, map::Mouth mouth,
                                    const std::function<bool(Place)>& suits);
/// The first of those that is free.
std::optional<Place> room_at_mouth(const State& state, const Mover& mover, map::Mouth mouth);

}  // namespace denizen::motion
