#include "motion/stepping.hpp"

#include <algorithm>

#include "core/prefetch.hpp"
#include "motion/editing.hpp"
#include "motion/owner.hpp"
#include "motion/party_climb.hpp"
#include "motion/placing.hpp"
#include "motion/right_of_way.hpp"

namespace denizen::motion {

void get_on(State& state, Mover& mover) {
  if (std::exchange(errand_of(mover).blocked_since, never) != never)
    state.floors[mover.at.floor].queue_moved_at = state.now;
}

void begin_step(State& state, Mover& mover, Stride stride, GameTime duration) {
  Errand& errand = errand_of(mover);
  errand.doing = Doing::stepping;
  errand.stride = stride;
  errand.began = state.now;
  get_on(state, mover);
  drop_request(state, mover);
  reserve_stride(state, mover);
  mover.facing = direction_of(mover.step_end() - mover.at.point());
  state.agenda.set(mover, state.now + duration, Phase::arrive);
  wake_waiters(state, mover.area());
}

void reserve_stride(State& state, Mover& mover) {
  const Point end = errand_of(mover).stride.each(mover.at.point(), [&](Point from, Point to) {
    state.occupancy.claim_swept(mover, from, to);
  });
  errand_of(mover).to = nav::SmallPoint::of(end);
}

[[gnu::flatten]] void end_step(State& state, Mover& mover) {
  const Place start = mover.at;
  mover.at = on_floor(start.floor, mover.step_end());
  errand_of(mover).doing = Doing::standing;
  mover.reported = false;
  // A step of a turn takes no time, and the turn reports it.
  if (state.step_events && mover.role == Role::monster && errand_of(mover).began < state.now) {
    Event& event = state.emit(EventType::step, &mover);
    event.from = start;
    event.at = mover.at;
  }
  errand_of(mover).stride.each(start.point(), [&](Point from, Point to) {
    state.occupancy.release_swept(mover, to, from);
    open_doors_crossed(state, mover, from, to - from);
    open_doors(state, mover, mover.area_at(to));
  });
  wake(state, mover);
}

void prefetch_ground(const State& state, const Mover& mover, bool again) {
  const Point at = mover.doing() == Doing::stepping ? mover.step_end() : mover.at.point();
  const int floor = mover.at.floor;
  const map::Grid& grid = state.map.grid(floor);
  const auto width = static_cast<std::size_t>(grid.size().w);
  const std::size_t square = grid.index(at);
  if (square <= width || square >= grid.square_count() || square + width + 1 >= grid.square_count())
    return;
  for (const std::size_t row : {square - width, square, square + width}) {
    if (again) {
      state.occupancy.prefetch_links(floor, row);
    } else {
      prefetch(&grid.cells()[row]);
      state.occupancy.prefetch_heads(floor, row);
    }
  }
  if (!again && mover.intent().shared) state.tools.fields.prefetch_around(at);
}

void halt(State& state, Mover& mover) {
  drop_request(state, mover);
  if (mover.doing() == Doing::standing || mover.in_shaft() || inside_of(mover)) return;
  // A list and no recursion, since a file of bodies may be any length.
  std::vector<Mover*> file{&mover};
  while (!file.empty()) {
    Mover& each = *file.back();
    file.pop_back();
    if (each.doing() == Doing::standing) continue;
    if (each.doing() == Doing::stepping) {
      errand_of(each).stride.each(each.at.point(), [&](Point from, Point to) {
        state.occupancy.release_swept(each, from, to);
      });
    }
    errand_of(each).doing = Doing::standing;
    errand_of(each).route.planned = false;
    wake(state, each);
    state.occupancy.each(each.area(), [&](Mover& next) {
      if (next.doing() == Doing::stepping && next.role == Role::monster &&
          overlap(next.area_at(next.step_end()), each.area()) && !overlap(next.area(), each.area()))
        file.push_back(&next);
    });
  }
}

Position position_in_step(const State& state, const Mover& mover) {
  const Errand& errand = errand_of(mover);
  double moves = share_of(errand.began, mover.due, state.now) * errand.stride.count();
  Position position = state.map.centre_of(mover.area());
  errand.stride.each(mover.at.point(), [&](Point, Point to) {
    const Position there = state.map.centre_of(mover.area_at(to));
    const double share = std::clamp(moves, 0.0, 1.0);
    moves -= 1;
    position = {std::lerp(position.x, there.x, share), std::lerp(position.y, there.y, share),
                position.z};
  });
  return position;
}

void start_queueing(const State& state, Mover& mover) {
  if (errand_of(mover).queueing_since == never) errand_of(mover).queueing_since = state.now;
}

void stop_queueing(const State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  if (errand.queueing_since == never) return;
  errand.queued += state.now - errand.queueing_since;
  errand.queueing_since = never;
}

}  // namespace denizen::motion
