#include "motion/party_climb.hpp"

#include "map/way.hpp"
#include "motion/climbing.hpp"
#include "motion/owner.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

constexpr double millionths = 1e6;
/// What a follower may lag by between two reports.
constexpr Micrometres lag = 200'000;

/// How far it is from that mouth of its way.
Micrometres distance_from(const State& state, map::Mouth mouth, Inside inside) {
  const double share = inside.mouth == mouth ? inside.progress : 1 - inside.progress;
  return std::llround(share * static_cast<double>(way_length(state.map.ways()[mouth.way])));
}

void retime_both(State& state, map::Mouth mouth) {
  for (const map::Mouth each : {mouth, mouth.opposite()}) {
    if (state.shafts.contains(each)) retime(state, each);
  }
}

/// Moves those who went in at a mouth back before the member, by no more than it has come.
void push_back(State& state, const Mover& member, map::Mouth mouth, Inside was, Inside is) {
  const auto shaft = state.shafts.find(mouth);
  const Micrometres before = distance_from(state, mouth, was);
  const Micrometres come = before - distance_from(state, mouth, is);
  if (shaft == state.shafts.end() || come <= 0 || spacing(state, member) == 0) return;
  Micrometres room = before - come - spacing(state, member);
  for (Climber& climber : shaft->second) {
    const Micrometres at = along(climber, state.now);
    if (at > before) continue;
    if (at <= room) break;
    const Micrometres pushed = std::max(room, at - come);
    climber.from = climber.limit = std::max<Micrometres>(pushed, 0);
    if (pushed < 0) errand_of(*climber.mover).turned_back = true;
    room = pushed - spacing(state, *climber.mover);
  }
}

}  // namespace

std::optional<Inside> inside_of(const Mover& member) {
  const auto& course = errand_of(member).course;
  if (member.doing() != Doing::climbing || !course || course->climbed < 0) return std::nullopt;
  return Inside{member.way_in(), course->climbed / millionths};
}

void report_climb(State& state, Mover& member, Inside inside) {
  Errand& errand = errand_of(member);
  const auto climbed = static_cast<std::int32_t>(std::lround(inside.progress * millionths));
  inside.progress = climbed / millionths;
  if (const auto was = inside_of(member)) {
    for (const map::Mouth mouth : {inside.mouth, inside.mouth.opposite()})
      push_back(state, member, mouth, *was, inside);
  } else {
    halt(state, member);
    state.agenda.cancel(member);
    errand.doing = Doing::climbing;
    errand.mouth = inside.mouth;
    errand.began = state.now;
    errand.course.emplace().climbed = climbed;
    state.climbing_party.push_back(&member);
  }
  errand.course->climbed = climbed;
  const Micrometres length = spacing(state, member);
  member.solid = length == 0 || distance_from(state, inside.mouth, inside) < length;
  retime_both(state, inside.mouth);
}

void stop_climbing(State& state, Mover& member) {
  if (!inside_of(member)) return;
  errand_of(member).course = {};
  member.solid = true;
  std::erase(state.climbing_party, &member);
  retime_both(state, member.way_in());
}

void clear_way_out(State& state, const Mover& member, Inside was) {
  const Way& way = state.map.ways()[was.mouth.way];
  const map::Mouth out{was.mouth.way, map::nearer_end(way, member.area())};
  const auto shaft = state.shafts.find(out);
  if (shaft == state.shafts.end() || way.ends[out.end].floor != member.at.floor ||
      map::terms_of(way, state.rules()).carries)
    return;
  for (const Climber& climber : shaft->second) {
    if (along(climber, state.now) <= distance_from(state, out, was))
      errand_of(*climber.mover).turned_back = true;
  }
  retime(state, out);
}

std::optional<Micrometres> room_behind_party(const State& state, map::Mouth mouth,
                                             Micrometres along) {
  std::optional<Micrometres> room;
  for (const Mover* member : state.climbing_party) {
    const auto inside = inside_of(*member);
    if (!inside || inside->mouth.way != mouth.way || spacing(state, *member) == 0) continue;
    if (const Micrometres at = distance_from(state, mouth, *inside); at >= along)
      room = std::min(room.value_or(at), at - spacing(state, *member));
  }
  return room;
}

bool has_caught_up(const State& state, const Mover& monster, const Mover& member) {
  const auto inside = inside_of(member);
  if (!inside || !monster.in_shaft() || monster.way_in().way != inside->mouth.way) return false;
  const Micrometres apart =
      distance_from(state, inside->mouth, *inside) -
      distance_from(state, inside->mouth, {monster.way_in(), progress_of(state, monster)});
  return std::abs(apart) <= spacing(state, member) + lag;
}

}  // namespace denizen::motion
