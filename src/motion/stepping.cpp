#include "motion/stepping.hpp"

#include <algorithm>

#include "core/prefetch.hpp"
#include "motion/editing.hpp"
#include "motion/placing.hpp"

namespace denizen::motion {

Area swept(const Mover& mover) {
  const Area there = mover.area_at(mover.to);
  return squared_length(mover.to - mover.at.point()) <= 2 ? hull(mover.area(), there) : there;
}

void begin_step(State& state, Mover& mover, Point to, GameTime duration) {
  mover.doing = Doing::stepping;
  mover.to = to;
  mover.began = state.now;
  mover.facing = direction_of(to - mover.at.point());
  mover.blocked_since = never;
  state.occupancy.claim(mover, swept(mover), mover.area());
  state.agenda.set(mover, state.now + duration, Phase::arrive);
}

bool begin_swap(State& state, Mover& mover, Mover& other) {
  const Point here = mover.at.point();
  const Point there = other.at.point();
  const auto forward = state.rule_for(mover).step(here, there - here);
  const auto back = state.rule_for(other).step(there, here - there);
  if (!forward || !back) return false;
  const GameTime duration = std::max(state.time_for(mover, *forward), state.time_for(other, *back));
  begin_step(state, mover, there, duration);
  begin_step(state, other, here, duration);
  mover.partner = &other;
  other.partner = &mover;
  mover.queued += duration - state.time_for(mover, *forward);
  start_queueing(state, other);
  other.queued += duration;  // It may have to make that step up.
  return true;
}

void end_step(State& state, Mover& mover) {
  const Place from = mover.at;
  const Area there = mover.area_at(mover.to);
  const Area reserved = swept(mover);
  state.occupancy.release(mover, reserved, there);
  if (reserved == there) state.occupancy.release(mover, mover.area(), reserved);
  mover.at = there.at;
  mover.doing = Doing::standing;
  mover.reported = false;
  if (mover.partner != nullptr) mover.partner->partner = nullptr;
  mover.partner = nullptr;
  if (state.step_events && mover.role == Role::monster) {
    Event& event = state.emit(EventType::step, &mover);
    event.from = from;
    event.at = mover.at;
  }
  if (squared_length(there.at.point() - from.point()) <= 2)
    open_doors_crossed(state, mover, from.point(), there.at.point() - from.point());
  open_doors(state, mover, there);
  wake(state, mover);
}

void prefetch_ground(const State& state, const Mover& mover) {
  const Point at = mover.doing == Doing::stepping ? mover.to : mover.at.point();
  const map::Grid& grid = state.map.grid(mover.at.floor);
  for (const Point row : {at - Point{0, 1}, at, at + Point{0, 1}}) {
    if (!grid.contains(row)) continue;
    prefetch(&grid.cells()[grid.index(row)]);
    state.occupancy.prefetch_square(mover.at.floor, grid.index(row));
  }
  if (mover.intent.shared) state.tools.fields.prefetch_around(at);
}

void halt(State& state, Mover& mover) {
  if (mover.doing == Doing::standing || mover.in_shaft()) return;
  for (Mover* each : {&mover, mover.partner}) {
    if (each == nullptr) continue;
    if (each->doing == Doing::stepping) state.occupancy.release(*each, swept(*each), each->area());
    each->doing = Doing::standing;
    each->partner = nullptr;
    each->route.planned = false;
    wake(state, *each);
  }
}

std::uint8_t direction_of(Point offset) {
  constexpr std::array<std::uint8_t, 9> by_signs{6, 3, 7, 2, 1, 0, 5, 1, 4};
  return by_signs[((std::clamp(offset.y, -1, 1) + 1) * 3) + std::clamp(offset.x, -1, 1) + 1];
}

void start_queueing(const State& state, Mover& mover) {
  if (mover.queueing_since == never) mover.queueing_since = state.now;
}

void stop_queueing(const State& state, Mover& mover) {
  if (mover.queueing_since == never) return;
  mover.queued += state.now - mover.queueing_since;
  mover.queueing_since = never;
}

}  // namespace denizen::motion
