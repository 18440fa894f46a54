// How a solid body goes round those near it, and who makes room for whom, within a second or so.
#pragma once

#include "motion/discs.hpp"
#include "motion/straight_walk.hpp"

namespace denizen::motion {

/// How far ahead a body looks, in seconds.
inline constexpr double horizon_s = 1.2;

/// A body has stalled if it has not got as far as it could walk in this time.
inline constexpr GameTime stall_time = std::chrono::milliseconds(500);
/// How much longer than that it has taken so far.
inline GameTime stalled_for(const State& state, const Course& course) {
  return course.stalled_since == never ? GameTime{} : state.now - course.stalled_since - stall_time;
}

/// A body as a review of its course finds it.
struct Walker {
  State& state;
  Mover& mover;
  Course& course;
  Vec centre;
  const Neighbours& near;
};

/// The velocity that gets it past its neighbours with the least turn from its `wish`. Its aim is
/// `ahead` millimetres off. It does not go round `quarry`.
Vec avoid(const Walker& walker, double ahead, const Mover* quarry);

/// Has those at rest whom it would brush at that velocity move over, within their places.
void ask_aside(const Walker& walker, Vec velocity, double ahead);

/// For a body that is in the path of one that will not go round it: the nearest centre beside that
/// path. It is its own if it is clear already, and unset if walls leave none.
std::optional<Vec> beside_path(const Walker& walker, const Neighbour& other, Vec velocity);

/// How much of a line it can walk before it runs into a body, from 0 to 1. One that it would only
/// graze does not count.
double share_clear(const Walker& walker, Vec from, Vec to);

/// Whether the two go much the same way, and the other is in front.
bool is_behind(const Walker& walker, const Neighbour& other);

/// The nearest to that spot at which a body is still well on its place.
Vec within_place(const State& state, const Mover& mover, Vec spot);

}  // namespace denizen::motion
