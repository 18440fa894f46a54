#include "motion/climbing.hpp"

#include <algorithm>

#include "map/way.hpp"
#include "motion/booking.hpp"
#include "motion/discs.hpp"
#include "motion/giving_up.hpp"
#include "motion/glide.hpp"
#include "motion/landing.hpp"
#include "motion/owner.hpp"
#include "motion/party_climb.hpp"
#include "motion/placing.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"
#include "motion/traffic.hpp"
#include "motion/turn_move.hpp"
#include "nav/rule/line.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::motion {
namespace {

using std::chrono::milliseconds;

constexpr GameTime look_again = milliseconds(250);
constexpr GameTime least_wait = milliseconds(10);

const Way& way_of(const State& state, map::Mouth mouth) { return state.map.ways()[mouth.way]; }

map::WayTerms terms_of(const State& state, map::Mouth mouth) {
  return map::terms_of(way_of(state, mouth), state.rules());
}

GameTime time_over(const State& state, const Mover& mover, Micrometres length) {
  return map::climb_speed(way_of(state, mover.way_in()), state.rules(), mover.physique.speed)
      .time_over(length);
}

template <class AnyShaft>
auto find_in(AnyShaft& shaft, const Mover& mover) {
  return std::find_if(shaft.begin(), shaft.end(),
                      [&](const Climber& climber) { return climber.mover == &mover; });
}

void retime_one(State& state, Climber& climber, const Climber* ahead) {
  Mover& mover = *climber.mover;
  const Micrometres length = way_length(way_of(state, mover.way_in()));
  // Hanging is not queueing, so it must not pass for time lost to others when the climb ends.
  if (climber.hanging) errand_of(mover).began += state.now - climber.since;
  climber.from = std::min(along(climber, state.now), length);
  climber.since = state.now;
  climber.hanging = mover.frozen(state.now) && !terms_of(state, mover.way_in()).carries;
  const bool backs = errand_of(mover).turned_back;
  const Micrometres end = backs ? 0 : length;
  climber.limit = climber.hanging ? climber.from : end;
  std::optional<Micrometres> room;
  if (!backs) room = room_behind_party(state, mover.way_in(), climber.from);
  if (backs) ahead = nullptr;
  if (ahead != nullptr && (ahead->waiting || ahead->hanging || ahead->limit < length))
    room = std::min(room.value_or(length), ahead->limit - spacing(state, *ahead->mover));
  const bool stuck_ahead = room.has_value();
  if (room) climber.limit = std::clamp(*room, climber.from, climber.limit);
  climber.until = state.now + time_over(state, mover, std::abs(climber.limit - climber.from));
  // A solid one is still in the way until it is off the end of it.
  if (const auto& glide = errand_of(mover).glide;
      glide && mover.driver == Driver::host && climber.from == end)
    climber.until = std::max(climber.until, glide->until);
  if (ahead != nullptr && !stuck_ahead) {
    climber.until = std::max(
        climber.until,
        ahead->until + time_over(state, mover, std::min(spacing(state, *ahead->mover), length)));
  }
  GameTime due =
      stuck_ahead || climber.hanging ? never : std::max(state.now, climber.until - glide_out_time);
  if (climber.hanging && mover.stunned(state.now)) due = mover.stunned_until;
  state.agenda.set(mover, due, Phase::arrive);
}

bool jammed(const State& state, map::Mouth mouth) {
  const auto shaft = state.shafts.find(mouth);
  return shaft != state.shafts.end() && shaft->second.front().waiting;
}

/// How long until there may be room to go in; zero if there is.
GameTime wait_to_enter(const State& state, map::Mouth mouth) {
  if (room_behind_party(state, mouth, 0).value_or(0) < 0) return look_again;
  const auto shaft = state.shafts.find(mouth);
  // When each end's queue fills the other's landing, only going in can make room.
  if (shaft == state.shafts.end() || (jammed(state, mouth) && jammed(state, mouth.opposite())))
    return {};
  const Climber& last = shaft->second.back();
  if (errand_of(*last.mover).turned_back) return look_again;
  const Micrometres short_by = spacing(state, *last.mover) - along(last, state.now);
  if (short_by <= 0) return {};
  return std::clamp(time_over(state, *last.mover, short_by), least_wait, look_again);
}

void emit_climb(State& state, EventType type, const Mover& mover, Place from, Place to) {
  Event& event = state.emit(type, &mover);
  event.way = mover.way_in().way;
  event.from = from;
  event.at = to;
}

Place far_landing(const State& state, const Mover& mover) {
  const map::Mouth far = errand_of(mover).turned_back ? mover.way_in() : mover.way_in().opposite();
  return nav::landing(state.map, mover.physique, far).value_or(state.map.area_of(far).at);
}

void wait_for_room(State& state, Mover& mover, Climber& climber) {
  if (!climber.waiting) {
    climber.waiting = true;
    errand_of(mover).blocked_since = state.now;
    retime(state, mover.way_in());
  }
  const bool hopeful = ask_for_landing(state, mover, far_landing(state, mover));
  state.agenda.set(mover, state.now + (hopeful ? look_again : look_again * 4), Phase::arrive);
}

}  // namespace

Micrometres spacing(const State& state, const Mover& mover) {
  if (terms_of(state, mover.way_in()).carries) return 0;
  return Micrometres{std::max(mover.physique.width, mover.physique.height)} * 1000;
}

Micrometres along(const Climber& climber, GameTime now) {
  return climber.from + std::llround(static_cast<double>(climber.limit - climber.from) *
                                     share_of(climber.since, climber.until, now));
}

double progress_of(const State& state, const Mover& mover) {
  if (const auto inside = inside_of(mover)) return inside->progress;
  if (!mover.in_shaft()) return share_of(errand_of(mover).began, mover.due, state.now);
  const Climber& climber = *find_in(state.shafts.find(mover.way_in())->second, mover);
  return std::min(1.0, static_cast<double>(along(climber, state.now)) /
                           static_cast<double>(way_length(way_of(state, mover.way_in()))));
}

bool at_mouth(const State& state, const Mover& mover, map::Mouth mouth) {
  const Area area = state.map.area_of(mouth);
  if (area.at.floor != mover.at.floor) return false;
  if (overlap(area, mover.area())) return true;
  if (mover.role == Role::party) return false;
  if (squeezes_in(state, mover, area)) return true;
  // Doubled, so that a centre is a whole number of millimetres.
  const auto centre = [&](int low, int side) { return ((2 * low) + side) * state.map.square(); };
  const Size size = mover.physique.size;
  const Millimetres dx =
      centre(area.at.x, area.size.w) -
      (mover.reported ? Millimetres{2} * mover.centre_mm.x : centre(mover.at.x, size.w));
  const Millimetres dy =
      centre(area.at.y, area.size.h) -
      (mover.reported ? Millimetres{2} * mover.centre_mm.y : centre(mover.at.y, size.h));
  const Millimetres reach = 2 * thousandths(state.rules().mouth_reach_m);
  if (std::abs(dx) > reach || std::abs(dy) > reach || (dx * dx) + (dy * dy) > reach * reach)
    return false;
  map::Physique arm = mover.physique;
  arm.size = {};
  const Point from{std::clamp(area.at.x, mover.at.x, mover.at.x + size.w - 1),
                   std::clamp(area.at.y, mover.at.y, mover.at.y + size.h - 1)};
  const Point to{std::clamp(from.x, area.at.x, area.at.x + area.size.w - 1),
                 std::clamp(from.y, area.at.y, area.at.y + area.size.h - 1)};
  return nav::sweep_line({state.map, mover.at.floor, arm}, from, to, state.tools.points).clear;
}

void begin_climb(State& state, Mover& mover, map::Mouth mouth) {
  Errand& errand = errand_of(mover);
  if (const GameTime wait = mover.role == Role::party ? GameTime{} : wait_to_enter(state, mouth);
      wait > GameTime{}) {
    errand.progress = Progress::waiting;
    errand.bar = Bar::none;
    if (const auto shaft = state.shafts.find(mouth);
        shaft != state.shafts.end() &&
        shaft->second.front().mover->progress() == Progress::crowded_out) {
      // Those behind it learn from this that there is no use in pushing.
      errand.progress = Progress::crowded_out;
      errand.bar = Bar::keeper;
      errand.barred_at = nav::SmallPoint::of(mover.at.point());
    }
    if (!mover.settled()) state.floors[mover.at.floor].queue_moved_at = state.now;
    start_queueing(state, mover);
    state.agenda.set(mover, state.now + wait, Phase::act);
    return;
  }
  const Position was = position_of(state, mover);
  if (mover.shortcut()) spend_try(state, mover);
  errand.doing = Doing::climbing;
  errand.turned_back = false;
  errand.shortcut = {};
  errand.mouth = mouth;
  errand.began = state.now;
  errand.aside_until = never;
  errand.lent = {};
  errand.bar = Bar::none;
  errand.progress = Progress::underway;
  drop_booking(state, mover);
  if (mover.role == Role::party) {
    state.agenda.set(mover, state.now + time_over(state, mover, way_length(way_of(state, mouth))),
                     Phase::arrive);
    return glide_from(state, mover, was);
  }
  state.occupancy.release(mover, mover.area());
  wake_waiters(state, mover.area());
  Shaft& shaft = state.shafts[mouth];
  shaft.push_back({.mover = &mover});
  glide_from(state, mover, was);
  retime_one(state, shaft.back(), shaft.size() > 1 ? &shaft[shaft.size() - 2] : nullptr);
  emit_climb(state, EventType::climb_start, mover, mover.at, far_landing(state, mover));
}

bool end_climb(State& state, Mover& mover) {
  Climber* climber = mover.in_shaft() ? &*find_in(state.shafts[mover.way_in()], mover) : nullptr;
  if (climber != nullptr && climber->hanging) {
    retime(state, mover.way_in());
    return false;
  }
  const auto room = room_at_mouth(
      state, mover, leads_through(state, mover) ? mover.way_in().opposite() : mover.way_in());
  if (climber != nullptr && state.now < climber->until) {
    if (room) glide_to(state, mover, *room, climber->until);
    state.agenda.set(mover, climber->until, Phase::arrive);
    return false;
  }
  if (climber != nullptr && !room) {
    wait_for_room(state, mover, *climber);
    return false;
  }
  // The host's physics would fling a solid body out of one that it overlaps.
  const bool solid = climber != nullptr && mover.driver == Driver::host;
  if (solid && !has_glided_to(state, mover, *room)) {
    glide_to(state, mover, *room, state.now);
    if (const auto& glide = errand_of(mover).glide; glide && glide->until > state.now) {
      retime(state, mover.way_in());
      return false;
    }
  }
  const Position was = position_of(state, mover);
  const Place from = mover.at;
  if (climber != nullptr) {
    const GameTime unhindered = time_over(state, mover, way_length(way_of(state, mover.way_in())));
    errand_of(mover).queued +=
        std::max(GameTime{}, state.now - errand_of(mover).began - unhindered);
    emit_climb(state, EventType::climb_end, mover, from, room.value_or(from));
  }
  pick_up(state, mover);
  put_down(state, mover, room.value_or(from));
  const Point centre = Vec::of(was).rounded();
  if (solid && centre != centre_of(state, mover).rounded() &&
      place_under(state, mover, mover.at.floor, centre) == mover.at) {
    mover.reported = true;
    mover.centre_mm = centre;
  } else if (!solid) {
    glide_from(state, mover, was);
  }
  return true;
}

void leave_shaft(State& state, Mover& mover) {
  Shaft& shaft = state.shafts[mover.way_in()];
  shaft.erase(find_in(shaft, mover));
  drop_request(state, mover);
  errand_of(mover).doing = Doing::standing;
  if (shaft.empty()) {
    state.shafts.erase(mover.way_in());
  } else {
    retime(state, mover.way_in());
  }
}

void retime(State& state, map::Mouth mouth) {
  const Climber* ahead = nullptr;
  for (Climber& climber : state.shafts[mouth]) {
    retime_one(state, climber, ahead);
    ahead = &climber;
  }
}

void retime_party_climb(State& state, Mover& member, const Rules& old) {
  if (member.doing() != Doing::climbing || inside_of(member)) return;
  const Way& way = way_of(state, member.way_in());
  const GameTime takes = time_over(state, member, way_length(way));
  if (takes == map::climb_speed(way, old, member.physique.speed).time_over(way_length(way))) return;
  const double share = share_of(errand_of(member).began, member.due, state.now);
  const GameTime done{std::llround(share * static_cast<double>(takes.count()))};
  errand_of(member).began = state.now - std::min(done, state.now);
  state.agenda.set(member, state.now + takes - done, Phase::arrive);
}

bool leads_through(const State& state, const Mover& mover) {
  return !errand_of(mover).turned_back &&
         nav::landing(state.map, mover.physique, mover.way_in().opposite()).has_value();
}

map::Mouth lower_end(const map::Map& map, map::Mouth entered) {
  if (map::terms_of(map.ways()[entered.way], map.rules()).drops) return entered.opposite();
  const auto elevation = [&](map::Mouth mouth) {
    return map.floor(map.area_of(mouth).at.floor).elevation_m;
  };
  return elevation(entered.opposite()) < elevation(entered) ? entered.opposite() : entered;
}

Climb climb_of(const State& state, const Mover& mover) {
  return {.way = mover.way_in().way,
          .to = far_landing(state, mover),
          .progress = progress_of(state, mover),
          .waiting = mover.in_shaft() &&
                     find_in(state.shafts.find(mover.way_in())->second, mover)->waiting};
}

}  // namespace denizen::motion
