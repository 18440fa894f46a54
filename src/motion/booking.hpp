// Places for bodies whose goal has several, such as hunters round their quarry. Each books one as
// it gets near, so that together they take every place and no two make for the same.
#pragma once

#include <functional>

#include "motion/state.hpp"

namespace denizen::motion {

/// The most that a way round other bodies may add.
Cost flank_cost(const State& state, const Mover& mover);

/// Gives up a booking that no longer serves, and books the place where it stands if that meets its
/// goal and nobody has a better right to it.
void review_booking(State& state, Mover& mover);

/// For one with a route to its goal and no booking. If it is near, it books the end of the route or
/// else the nearest place that can be had, and is routed there.
void book_goal(State& state, Mover& mover);

/// The same for one that already knows a walk round the others, however long.
void book_along(State& state, Mover& mover, std::span<const Point> walk);

/// For one that cannot get to its goal: books the last place of its route that `suits`, or else the
/// nearest.
void book_instead(State& state, Mover& mover, const std::function<bool(Point)>& suits);

/// Has one that stands on its own place, and in the mover's way, shift along to the mover's. The
/// mover takes the place that it leaves.
bool shift_along(State& state, Mover& mover, Mover& other);

/// For one that chooses its own place, such as an archer: books the end of a walk, and sets off.
void take_station(State& state, Mover& mover, std::span<const Point> walk, const Tether& tether);
inline bool has_station(const Mover& mover) {
  return mover.intent().yields && mover.intent().goal.type == GoalType::at;
}
/// Whether it is on such a place, or still on its way there.
bool keeps_station(const State& state, const Mover& mover);
/// Whether nobody else has booked any of a place, or means to stay there.
bool is_vacant(const State& state, const Mover& mover, Point place);

/// Whether another body has booked any of that place.
bool is_booked(const State& state, const Mover& mover, Point place);
/// One with no place of its own round a quarry keeps off those of the others.
inline bool must_keep_off(const State& state, const Mover& mover, Point place) {
  return mover.intent().quarry != BodyId::none && !mover.booking() && !mover.aside() &&
         squared_length(gap(mover.area_at(place), mover.intent().goal.target)) <= 2 &&
         is_booked(state, mover, place);
}

void book(State& state, Mover& mover, const Area& area);
void drop_booking(State& state, Mover& mover);
/// The same, at the cost of a try.
void lose_booking(State& state, Mover& mover);

}  // namespace denizen::motion
