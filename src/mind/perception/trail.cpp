#include "mind/perception/trail.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "map/way.hpp"
#include "mind/actors.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/looking.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/attention/sides.hpp"
#include "mind/attention/waiting.hpp"
#include "mind/conduct/follow.hpp"
#include "mind/conduct/horde.hpp"
#include "motion/control.hpp"
#include "motion/placing.hpp"

namespace denizen::mind {
namespace {

constexpr int longest_stride = 12;  ///< Farther than this is a jump, even for a turn move.

map::Mouth nearest_mouth(const map::Map& map, const Area& from, const Area& to) {
  const auto apart = [](const Area& a, const Area& b) {
    return std::sqrt(static_cast<double>(squared_length(gap(a, b))));
  };
  map::Mouth nearest;
  double least = unlimited;
  for (const map::Mouth mouth : map.floor(from.at.floor).mouths) {
    const Way& way = map.ways()[mouth.way];
    const Area far = map.area_of(mouth.opposite());
    if (far.at.floor != to.at.floor || way.closed || (way.one_way && mouth.end != 0)) continue;
    if (const double off = apart(from, map.area_of(mouth)) + apart(to, far); off < least) {
      least = off;
      nearest = mouth;
    }
  }
  return nearest;
}

/// A host may go on naming the way for the steps that follow.
map::Mouth mouth_within_floor(const map::Map& map, const Area& from, const Area& to, int way) {
  if (way < 0) return {};
  const Way& def = map.ways()[way];
  const int out = map::nearer_end(def, to);
  const bool walked = distance(from, to) <= 1 && map::nearer_end(def, from) == out;
  if (walked || def.ends[0].floor != to.at.floor || def.ends[1].floor != to.at.floor) return {};
  return {way, 1 - out};
}

void note_crossing(State& state, Quarry& quarry, Place from, map::Mouth mouth) {
  const Actor& body = *quarry.body;
  quarry.trail.push_back({mouth, from, body.at, state.now});
  ++quarry.crossings;
  if (quarry.seen) {
    quarry.seen->clear();
    quarry.awaits_seen = state.sight_awaited = true;
  }
  quarry.last_told = body.area();
  trim_trail(state.rules(), quarry);
  if (body.role == Role::party) {
    Event& event = state.emit(EventType::party_crossed, &body);
    event.way = mouth.way;
    event.from = from;
    event.at = body.at;
  }
  // Within a floor there is no window to make: its hunters go the quickest way to the landing.
  const auto is_left = [&](const Actor& actor) {
    return actor.mind.quarry == body.id() && from.floor != body.at.floor;
  };
  for (Actor* hunter : monsters_on(state, from.floor, is_left)) {
    hunter->mind.sees = false;
    drop_goal(*hunter);
    motion::forget_queueing(*hunter);
    take_up_trail(state, *hunter, quarry);
    motion::wake(state, *hunter);
  }
  const auto awaits = [&](const Actor& actor) {
    return actor.mind.quarry == body.id() || actor.mind.assigned == body.id();
  };
  for (Actor* hunter : monsters_on(state, body.at.floor, awaits)) {
    if (hunter->mind.hunting()) search_at(*hunter, body.area());
    motion::wake(state, *hunter);
  }
}

void count_flight(const State& state, Actor& monster, const Area& from) {
  const Point move = monster.at.point() - from.at.point();
  const Millimetres length = std::llround(std::sqrt(static_cast<double>(squared_length(move))) *
                                          static_cast<double>(state.map.square()));
  Millimetres& fled = monster.character->fled;
  fled = std::min(fled + length, thousandths(limits::metres));
}

}  // namespace

Result<map::Mouth> mouth_between(const map::Map& map, const Area& from, const Area& to, int way) {
  if (way != no_way && way != nearest_way) {
    DENIZEN_TRY(map.check_way(way));
  }
  if (from.at.floor == to.at.floor) return mouth_within_floor(map, from, to, way);
  if (way == no_way) return map::Mouth{};
  if (way == nearest_way) return nearest_mouth(map, from, to);
  for (const int end : {0, 1}) {
    const map::Mouth mouth{way, end};
    if (map.area_of(mouth).at.floor == from.at.floor &&
        map.area_of(mouth.opposite()).at.floor == to.at.floor)
      return mouth;
  }
  return Error{ErrorCode::invalid, "way " + in_quotes(map.ways()[way].id) +
                                       " does not join floors " +
                                       in_quotes(map.floor(from.at.floor).id) + " and " +
                                       in_quotes(map.floor(to.at.floor).id)};
}

void moved(State& state, Actor& actor, const Area& from, map::Mouth mouth) {
  if (actor.mind.mode == Mode::fleeing && !mouth && from.at.floor == actor.at.floor)
    count_flight(state, actor, from);
  await_change(state, actor, Awaits::nothing);
  note_change(state, actor, from);
  if (!is_heeded(state, actor) && state.followers.empty()) return;
  const bool crossed = mouth || from.at.floor != actor.at.floor;
  const bool jumped = crossed || distance(from, actor.area()) > longest_stride;
  wake_companions(state, actor, jumped);
  if (actor.hunted && crossed) note_crossing(state, *state.find_quarry(actor.id()), from.at, mouth);
  if (actor.hunted && jumped) reset_beacon(state, *state.find_quarry(actor.id()));
  if (jumped) show(state, actor, from);
  show(state, actor, jumped ? actor.area() : hull(from, actor.area()));
}

void trim_trail(const Rules& rules, Quarry& quarry) {
  const auto surplus = static_cast<std::ptrdiff_t>(quarry.trail.size()) - rules.trail_length;
  if (surplus > 0) quarry.trail.erase(quarry.trail.begin(), quarry.trail.begin() + surplus);
}

}  // namespace denizen::mind
