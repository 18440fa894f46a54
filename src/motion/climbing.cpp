#include "motion/climbing.hpp"

#include <algorithm>

#include "map/way.hpp"
#include "motion/giving_way.hpp"
#include "motion/obstacles.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "nav/line.hpp"
#include "nav/way_rule.hpp"

namespace denizen::motion {
namespace {

using std::chrono::milliseconds;

constexpr GameTime look_again = milliseconds(250);
constexpr GameTime least_wait = milliseconds(10);
/// In units of `patience_s`: a full landing is waited out, unless it is plainly not going to clear.
constexpr int patience_in_shaft = 30;

const Way& way_of(const Stage& stage, map::Mouth mouth) { return stage.map.ways()[mouth.way]; }

Micrometres length_of(const Way& way) { return thousandths(way.length_m) * 1000; }

Micrometres body_length(const Mover& mover) {
  return Micrometres{std::max(mover.physique.width, mover.physique.height)} * 1000;
}

GameTime time_over(const Stage& stage, const Mover& mover, Micrometres length) {
  const Millimetres speed =
      map::climb_speed(way_of(stage, mover.mouth), stage.rules(), mover.physique.speed);
  return GameTime{((length * 1000) + (speed / 2)) / speed};
}

Micrometres along(const Climber& climber, GameTime now) {
  return climber.from + std::llround(static_cast<double>(climber.limit - climber.from) *
                                     share_of(climber.since, climber.until, now));
}

template <class AnyLane>
auto find_in(AnyLane& lane, const Mover& mover) {
  return std::find_if(lane.begin(), lane.end(),
                      [&](const Climber& climber) { return climber.mover == &mover; });
}

void retime_one(Stage& stage, Climber& climber, const Climber* ahead) {
  Mover& mover = *climber.mover;
  const Micrometres length = length_of(way_of(stage, mover.mouth));
  // Hanging is not queueing, so it must not pass for time lost to others when the climb ends.
  if (climber.hanging) mover.began += stage.now - climber.since;
  climber.from = std::min(along(climber, stage.now), length);
  climber.since = stage.now;
  climber.hanging = mover.frozen(stage.now);
  climber.limit = climber.hanging ? climber.from : length;
  const bool stuck_ahead =
      ahead != nullptr && (ahead->waiting || ahead->hanging || ahead->limit < length);
  if (stuck_ahead)
    climber.limit =
        std::clamp(ahead->limit - body_length(*ahead->mover), climber.from, climber.limit);
  climber.until = stage.now + time_over(stage, mover, climber.limit - climber.from);
  if (ahead != nullptr && !stuck_ahead) {
    climber.until = std::max(
        climber.until,
        ahead->until + time_over(stage, mover, std::min(body_length(*ahead->mover), length)));
  }
  GameTime due = stuck_ahead || climber.hanging ? never : climber.until;
  if (mover.stunned(stage.now)) due = mover.stunned_until;
  stage.agenda.set(mover, due, Phase::arrive);
}

bool jammed(const Stage& stage, map::Mouth mouth) {
  const auto lane = stage.lanes.find(mouth);
  return lane != stage.lanes.end() && lane->second.front().waiting;
}

/// How long until there may be room to go in; zero if there is.
GameTime wait_to_enter(const Stage& stage, map::Mouth mouth) {
  const auto lane = stage.lanes.find(mouth);
  // When each end's queue fills the other's landing, only going in can make room.
  if (lane == stage.lanes.end() || (jammed(stage, mouth) && jammed(stage, mouth.opposite())))
    return {};
  const Climber& last = lane->second.back();
  const Micrometres short_by = body_length(*last.mover) - along(last, stage.now);
  if (short_by <= 0) return {};
  return std::clamp(time_over(stage, *last.mover, short_by), least_wait, look_again);
}

void emit_climb(Stage& stage, EventType type, const Mover& mover, Place from, Place to) {
  Event& event = stage.emit(type, &mover);
  event.way = mover.mouth.way;
  event.from = from;
  event.at = to;
}

Place far_landing(const Stage& stage, const Mover& mover) {
  const map::Mouth far = mover.mouth.opposite();
  return nav::landing(stage.map, mover.physique, far).value_or(stage.map.area_of(far).at);
}

void wait_for_room(Stage& stage, Mover& mover, Climber& climber) {
  if (!climber.waiting) {
    climber.waiting = true;
    mover.blocked_since = stage.now;
    retime(stage, mover.mouth);
  }
  const GameTime waited = stage.now - mover.blocked_since;
  const bool too_long = waited >= seconds(stage.rules().patience_s) * patience_in_shaft;
  if (too_long) clear_landing(stage, mover, {far_landing(stage, mover), mover.physique.size});
  stage.agenda.set(mover, stage.now + (too_long ? look_again * 4 : look_again), Phase::arrive);
}

}  // namespace

bool at_mouth(const Stage& stage, const Mover& mover, map::Mouth mouth) {
  const Area area = stage.map.area_of(mouth);
  if (area.at.floor != mover.at.floor) return false;
  if (overlap(area, mover.area())) return true;
  if (mover.role == Role::party) return false;
  // Doubled, so that a centre is a whole number of millimetres.
  const auto centre = [&](int low, int side) { return ((2 * low) + side) * stage.map.square(); };
  const Size size = mover.physique.size;
  const Millimetres dx =
      centre(area.at.x, area.size.w) -
      (mover.reported ? Millimetres{2} * mover.centre_mm.x : centre(mover.at.x, size.w));
  const Millimetres dy =
      centre(area.at.y, area.size.h) -
      (mover.reported ? Millimetres{2} * mover.centre_mm.y : centre(mover.at.y, size.h));
  const Millimetres reach = 2 * thousandths(stage.rules().mouth_reach_m);
  if (std::abs(dx) > reach || std::abs(dy) > reach || (dx * dx) + (dy * dy) > reach * reach)
    return false;
  map::Physique arm = mover.physique;
  arm.size = {};
  const Point from{std::clamp(area.at.x, mover.at.x, mover.at.x + size.w - 1),
                   std::clamp(area.at.y, mover.at.y, mover.at.y + size.h - 1)};
  const Point to{std::clamp(from.x, area.at.x, area.at.x + area.size.w - 1),
                 std::clamp(from.y, area.at.y, area.at.y + area.size.h - 1)};
  return nav::sweep_line({stage.map, mover.at.floor, arm}, from, to, stage.tools.points).clear;
}

void begin_climb(Stage& stage, Mover& mover, map::Mouth mouth) {
  if (const GameTime wait = mover.role == Role::party ? GameTime{} : wait_to_enter(stage, mouth);
      wait > GameTime{}) {
    mover.progress = Progress::waiting;
    start_queueing(stage, mover);
    stage.agenda.set(mover, stage.now + wait, Phase::act);
    return;
  }
  mover.doing = Doing::climbing;
  mover.mouth = mouth;
  mover.began = stage.now;
  mover.aside_until = never;
  if (mover.role == Role::party) {
    stage.agenda.set(mover, stage.now + time_over(stage, mover, length_of(way_of(stage, mouth))),
                     Phase::arrive);
    return;
  }
  stage.occupancy.release(mover, mover.area());
  Lane& lane = stage.lanes[mouth];
  lane.push_back({.mover = &mover});
  retime_one(stage, lane.back(), lane.size() > 1 ? &lane[lane.size() - 2] : nullptr);
  emit_climb(stage, EventType::climb_start, mover, mover.at, far_landing(stage, mover));
}

bool end_climb(Stage& stage, Mover& mover) {
  Climber* climber = mover.in_shaft() ? &*find_in(stage.lanes[mover.mouth], mover) : nullptr;
  if (climber != nullptr && climber->hanging) {
    retime(stage, mover.mouth);
    return false;
  }
  const bool walled_up = !nav::landing(stage.map, mover.physique, mover.mouth.opposite());
  const auto room = room_at_mouth(stage, mover, walled_up ? mover.mouth : mover.mouth.opposite());
  if (climber != nullptr && !room) {
    wait_for_room(stage, mover, *climber);
    return false;
  }
  const Place from = mover.at;
  if (climber != nullptr) {
    const GameTime unhindered = time_over(stage, mover, length_of(way_of(stage, mover.mouth)));
    mover.queued += std::max(GameTime{}, stage.now - mover.began - unhindered);
    emit_climb(stage, EventType::climb_end, mover, from, room.value_or(from));
  }
  pick_up(stage, mover);
  put_down(stage, mover, room.value_or(from));
  return true;
}

void leave_shaft(Stage& stage, Mover& mover) {
  Lane& lane = stage.lanes[mover.mouth];
  lane.erase(find_in(lane, mover));
  mover.doing = Doing::standing;
  if (lane.empty()) {
    stage.lanes.erase(mover.mouth);
  } else {
    retime(stage, mover.mouth);
  }
}

void retime(Stage& stage, map::Mouth mouth) {
  const Climber* ahead = nullptr;
  for (Climber& climber : stage.lanes[mouth]) {
    retime_one(stage, climber, ahead);
    ahead = &climber;
  }
}

map::Mouth lower_end(const map::Map& map, map::Mouth entered) {
  const auto elevation = [&](map::Mouth mouth) {
    return map.floor(map.area_of(mouth).at.floor).elevation_m;
  };
  return elevation(entered.opposite()) < elevation(entered) ? entered.opposite() : entered;
}

Climb climb_of(const Stage& stage, const Mover& mover) {
  Climb climb{.way = mover.mouth.way, .to = far_landing(stage, mover)};
  if (!mover.in_shaft()) {
    climb.progress = share_of(mover.began, mover.due, stage.now);
    return climb;
  }
  const Climber& climber = *find_in(stage.lanes.find(mover.mouth)->second, mover);
  climb.progress = std::min(1.0, static_cast<double>(along(climber, stage.now)) /
                                     static_cast<double>(length_of(way_of(stage, mover.mouth))));
  climb.waiting = climber.waiting;
  return climb;
}

}  // namespace denizen::motion
