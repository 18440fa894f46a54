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

void begin_step(Stage& stage, Mover& mover, Point to, GameTime duration) {
  mover.doing = Doing::stepping;
  mover.to = to;
  mover.began = stage.now;
  mover.facing = direction_of(to - mover.at.point());
  mover.blocked_since = never;
  stage.occupancy.claim(mover, swept(mover), mover.area());
  stage.agenda.set(mover, stage.now + duration, Phase::arrive);
}

bool begin_swap(Stage& stage, Mover& mover, Mover& other) {
  const Point here = mover.at.point();
  const Point there = other.at.point();
  const auto forward = stage.rule_for(mover).step(here, there - here);
  const auto back = stage.rule_for(other).step(there, here - there);
  if (!forward || !back) return false;
  const GameTime duration = std::max(stage.time_for(mover, *forward), stage.time_for(other, *back));
  begin_step(stage, mover, there, duration);
  begin_step(stage, other, here, duration);
  mover.partner = &other;
  other.partner = &mover;
  mover.queued += duration - stage.time_for(mover, *forward);
  start_queueing(stage, other);
  other.queued += duration;  // It may have to make that step up.
  return true;
}

void end_step(Stage& stage, Mover& mover) {
  const Place from = mover.at;
  const Area there = mover.area_at(mover.to);
  const Area reserved = swept(mover);
  stage.occupancy.release(mover, reserved, there);
  if (reserved == there) stage.occupancy.release(mover, mover.area(), reserved);
  mover.at = there.at;
  mover.doing = Doing::standing;
  mover.reported = false;
  if (mover.partner != nullptr) mover.partner->partner = nullptr;
  mover.partner = nullptr;
  if (stage.step_events && mover.role == Role::monster) {
    Event& event = stage.emit(EventType::step, &mover);
    event.from = from;
    event.at = mover.at;
  }
  open_doors(stage, mover, there);
  wake(stage, mover);
}

void prefetch_ground(const Stage& stage, const Mover& mover) {
  const Point at = mover.doing == Doing::stepping ? mover.to : mover.at.point();
  const map::Grid& grid = stage.map.grid(mover.at.floor);
  for (const Point row : {at - Point{0, 1}, at, at + Point{0, 1}}) {
    if (!grid.contains(row)) continue;
    prefetch(&grid.cells()[grid.index(row)]);
    stage.occupancy.prefetch_square(mover.at.floor, grid.index(row));
  }
  if (mover.intent.shared) stage.tools.fields.prefetch_around(at);
}

void halt(Stage& stage, Mover& mover) {
  if (mover.doing == Doing::standing || mover.in_shaft()) return;
  for (Mover* each : {&mover, mover.partner}) {
    if (each == nullptr) continue;
    if (each->doing == Doing::stepping) stage.occupancy.release(*each, swept(*each), each->area());
    each->doing = Doing::standing;
    each->partner = nullptr;
    each->route.planned = false;
    wake(stage, *each);
  }
}

std::uint8_t direction_of(Point offset) {
  constexpr std::array<std::uint8_t, 9> by_signs{6, 3, 7, 2, 1, 0, 5, 1, 4};
  return by_signs[((std::clamp(offset.y, -1, 1) + 1) * 3) + std::clamp(offset.x, -1, 1) + 1];
}

void start_queueing(const Stage& stage, Mover& mover) {
  if (mover.queueing_since == never) mover.queueing_since = stage.now;
}

void stop_queueing(const Stage& stage, Mover& mover) {
  if (mover.queueing_since == never) return;
  mover.queued += stage.now - mover.queueing_since;
  mover.queueing_since = never;
}

}  // namespace denizen::motion
