// Who goes first, and who keeps a place.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// Gives it its rank for an errand, unless it has a better one. The errand that began first goes
/// first, with a head start for the urgent and the large.
void take_rank(const State& state, Mover& mover);
/// Puts it behind every errand that is under way, as for one that has the right of way and can make
/// no use of it.
void give_up_rank(const State& state, Mover& mover);
/// For a body that traffic moves. If it was at rest, it ranks below all that are under way, so that
/// its walk back disturbs none of them.
void note_moved(const State& state, Mover& mover, const Mover& by);

/// For one that queues behind another: the head of a queue has the best rank in it.
void lend_rank(const Mover& mover, Mover& ahead);

/// Its own or the one lent to it, whichever is better. Those that are nearly there come first: a
/// climber that waits to come out, and one on its way to a place that it has booked.
Rank rank_of(const Mover& mover);
bool outranks(const Mover& a, const Mover& b);

/// Keeps all that it outranks from stepping into the area, and has it woken when somebody leaves.
void request_squares(State& state, Mover& mover, const Area& area);
void drop_request(State& state, Mover& mover);
/// For an area that a body is leaving.
void wake_waiters(State& state, const Area& area);
/// The body, if any, that outranks the mover and whose request forbids that move. A body may move
/// within a request to get out of it.
Mover* requester(const State& state, const Mover& mover, const Area& to, const Area& from);
/// Bodies that trade places take no room from a walker, which may squeeze in turn. One that
/// comes out of a shaft or steps into a pit cannot.
bool is_landing(const State& state, const Mover& mover, const Area& to, const Area& from);
inline Mover* requester(const State& state, const Mover& mover, Point place) {
  return requester(state, mover, mover.area_at(place), mover.area());
}

/// They head for the same goal or hunt the same quarry, so that one may as well queue for the
/// other.
bool same_errand(const Mover& a, const Mover& b);
/// Whether `other` has got where it was going, and may not be put out of there for good by `mover`.
bool keeps_its_place(const Mover& other, const Mover& mover);

}  // namespace denizen::motion
