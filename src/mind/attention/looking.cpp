#include "mind/attention/looking.hpp"

#include <algorithm>
#include <utility>

#include "mind/actors.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/leash.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/attention/sides.hpp"
#include "mind/attention/sightings.hpp"
#include "mind/attention/stance.hpp"
#include "mind/attention/suspicion.hpp"
#include "mind/attention/waiting.hpp"
#include "mind/perception/nearby.hpp"
#include "mind/perception/sight.hpp"
#include "motion/placing.hpp"

namespace denizen::mind {
namespace {

/// One that has been told to flee fears all that it would otherwise hunt.
bool fears(const State& state, const Actor& monster, const Actor& other) {
  const Attitude attitude = attitude_of(state, monster, other);
  return attitude == Attitude::flees ||
         (monster.mind.mode == Mode::fleeing && other.alive() &&
          (attitude == Attitude::hunts || other.id() == monster.watched()));
}

Unnoticed reluctance(const State& state, const Actor& monster, const Actor& prey) {
  if (!stance_allows(state, monster, prey)) return Unnoticed::stance;
  if (monster.is_companion() && monster.mind.strayed && !monster.mind.hunting())
    return Unnoticed::leashed;
  return is_within_leash(state, monster, prey) ? Unnoticed::none : Unnoticed::leashed;
}

/// A companion puts first those that are at its leader.
Actor* nearest_seen(State& state, const Actor& monster, bool threats) {
  Actor* nearest = nullptr;
  for (Actor* body : candidates_for(state, monster, threats)) {
    const bool is_best =
        threats || !monster.is_companion() || threatens_leader(state, monster, *body);
    if ((!is_best && nearest != nullptr) ||
        (!threats && reluctance(state, monster, *body) != Unnoticed::none) ||
        !spots(state, monster, *body))
      continue;
    if (is_best) return body;
    nearest = body;
  }
  return nearest;
}

/// Whether it has an eye only for the party, and all of that is out of range, as it mostly is.
[[gnu::flatten]] bool has_nobody_near(const State& state, const Actor& monster) {
  if (state.most_visibility != 1000 || monster.mind.assigned != BodyId::none ||
      monster.watched() != BodyId::none || heeds_monsters(state, monster))
    return false;
  bool is_quarry_far = monster.mind.quarry == BodyId::none;
  for (const Actor* member : state.party) {
    if (member->at.floor == monster.at.floor &&
        squared_length(gap(monster.area(), member->area())) <=
            state.temper_of(monster).squared_sight)
      return false;
    is_quarry_far = is_quarry_far || member->id() == monster.mind.quarry;
  }
  return is_quarry_far;
}

/// The nearest threat, or else its present quarry, or else the nearest that it would hunt.
Actor* spotted(State& state, const Actor& monster) {
  const Mind& mind = monster.mind;
  if (has_nobody_near(state, monster) || blindness(state, monster) != Unnoticed::none ||
      has_slipped_leash(state, monster))
    return nullptr;
  if (mind.mode == Mode::fleeing) return nearest_seen(state, monster, true);
  if (state.map.factions()[monster.faction].flees.any()) {
    if (Actor* threat = nearest_seen(state, monster, true)) return threat;
  }
  const Quarry* quarry = mind.quarry == BodyId::none ? nullptr : state.find_quarry(mind.quarry);
  if (quarry != nullptr && spots(state, monster, *quarry->body)) return quarry->body;
  // Or a detour that hides one quarry and shows another would have it turn back and forth.
  if (quarry != nullptr && !monster.settled() && recalls(state, monster, *quarry->body))
    return nullptr;
  // It may touch its quarry round a corner or through foliage, and not see it.
  if (quarry != nullptr && monster.engaged() && is_in_reach(state, monster, *quarry->body))
    return nullptr;
  // One that was only told where its quarry is keeps to the strike that it has planned.
  if (quarry != nullptr && monster.is_in_mid_turn() && mind.last_known == quarry->body->area())
    return nullptr;
  return nearest_seen(state, monster, false);
}

bool see_threat(State& state, Actor& monster, Actor& threat) {
  Mind& mind = monster.mind;
  const bool known = mind.mode == Mode::fleeing && monster.watched() == threat.id() &&
                     mind.last_known == threat.area();
  if (!known) take_fright(state, monster, threat);
  mind.stalled_since = never;
  return !std::exchange(mind.sees, true) || !known;
}

bool heed(State& state, Actor& monster, Actor* seen) {
  Mind& mind = monster.mind;
  if (mind.mode == Mode::suspicious && seen == nullptr) return suspect(state, monster, nullptr);
  if (seen == nullptr) {
    if (mind.mode == Mode::fleeing) mind.stalled_since = std::min(mind.stalled_since, state.now);
    return std::exchange(mind.sees, false);
  }
  if (is_unsure(state, monster)) return suspect(state, monster, seen);
  return fears(state, monster, *seen) ? see_threat(state, monster, *seen)
                                      : see_prey(state, monster, *seen);
}

/// In a battle most who see a monster move have other things to see to.
bool is_concerned(const State& state, const Actor& monster, const Actor& body) {
  if (monster.heeded() == body.id()) return true;
  const Attitude attitude = attitude_of(state, monster, body);
  return attitude != Attitude::ignores &&
         (attitude == Attitude::flees || !monster.mind.sees || keeps_sightings(state, monster)) &&
         spots(state, monster, body);
}

/// Adds to `state.found` the monsters that could see any of the area, and that are `wanted`.
template <class Wanted>
void gather_lookers(State& state, const Area& area, std::int64_t visibility, const Wanted& wanted) {
  const auto scaled = [&](int reach) { return (((reach + 1) * visibility) - 1) / 1000; };
  each_near(state, area, scaled(state.farthest_sight), [&](Actor& monster) {
    const Point apart = gap(area, monster.area());
    if (std::max(apart.x, apart.y) <= scaled(state.temper_of(monster).reach) && wanted(monster))
      state.found.push_back(&monster);
  });
}

/// What happens in an area may change the light round it.
void gather_all_lookers(State& state, const Area& area) {
  const map::Lighting& lighting = *state.map.floor(area.at.floor).lighting;
  Millimetres light = lighting.farthest;
  for (std::size_t i = 0; lighting.dark && i < state.party.size(); ++i)
    light = std::max(light, state.quarry_of(*state.party[i]).light);
  gather_lookers(state, widened(state.map, area, lighting.dark ? light / state.map.square() : 0),
                 state.most_visibility, [](const Actor&) { return true; });
}

void sense_found(State& state) {
  sort_by_id(state.found);
  for (Actor* monster : state.found) {
    if (sense(state, *monster)) motion::wake(state, *monster);
  }
}

}  // namespace

std::span<Actor* const> candidates_for(State& state, const Actor& monster, bool threats) {
  std::vector<Actor*>& bodies = state.candidates;
  bodies.clear();
  const auto consider = [&](Actor& body) {
    if (body.at.floor == monster.at.floor &&
        (threats ? fears(state, monster, body)
                 : attitude_of(state, monster, body) == Attitude::hunts))
      bodies.push_back(&body);
  };
  for (Actor* member : state.party) consider(*member);
  const bool has_no_fears =
      monster.mind.mode != Mode::fleeing && state.map.factions()[monster.faction].flees.none();
  if (heeds_monsters(state, monster) && monster.mind.assigned == BodyId::none &&
      !(threats && has_no_fears))
    each_near(state, monster.area(), state.temper_of(monster).reach, consider);
  for (const BodyId id : {monster.mind.assigned, monster.watched()}) {
    if (Actor* body = id == BodyId::none ? nullptr : state.roster.find(id)) consider(*body);
  }
  if (bodies.size() < 2) return bodies;
  const auto remoteness = [&](const Actor* body) {
    return std::pair(squared_length(gap(monster.area(), body->area())), body->key);
  };
  std::sort(bodies.begin(), bodies.end(),
            [&](const Actor* a, const Actor* b) { return remoteness(a) < remoteness(b); });
  bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
  return bodies;
}

bool see_prey(State& state, Actor& monster, Actor& prey) {
  Mind& mind = monster.mind;
  mind.vantage = nav::SmallPoint::of(monster.at.point());
  if (mind.sees && mind.sighted && mind.quarry == prey.id() && mind.last_known == prey.area())
    return false;
  // One party member is as good as another, and the host knows of a quarry that it has assigned.
  const bool news =
      mind.quarry != prey.id() && mind.quarry != BodyId::none && mind.assigned == BodyId::none &&
      heeds_monsters(state, monster) &&
      (prey.role == Role::monster || state.roster.find(mind.quarry)->role == Role::monster);
  const bool is_going_back = mind.mode == Mode::calm && monster.has_set_off() &&
                             (mind.strayed || monster.is_companion() || monster.tries_spent() > 0);
  const bool relapses = mind.last_known == prey.area() && (mind.relapsed || is_going_back);
  notice(state, monster, prey, news);
  search_at(monster, prey.area());
  mind.relapsed = relapses;
  mind.sees = mind.sighted = true;
  return true;
}

bool sense(State& state, Actor& monster) {
  if (monster.mind.under_orders()) return false;
  const bool ended = end_if_baseless(state, monster);
  if (monster.in_shaft()) return false;
  const bool changed = heed(state, monster, spotted(state, monster));
  const bool news = keeps_sightings(state, monster) && !monster.stunned(state.now) &&
                    update_sightings(state, monster);
  return ended || changed || news;
}

Unnoticed why_unnoticed(const State& state, const Actor& monster, const Actor& body) {
  const Attitude attitude = attitude_of(state, monster, body);
  for (const Unnoticed cause :
       {blindness(state, monster),
        attitude == Attitude::ignores ? Unnoticed::indifferent : Unnoticed::none,
        hindrance(state, monster, monster.at.point(), body, body.area()),
        has_slipped_leash(state, monster) ? Unnoticed::leashed : Unnoticed::none,
        attitude == Attitude::hunts ? reluctance(state, monster, body) : Unnoticed::none}) {
    if (cause != Unnoticed::none) return cause;
  }
  return is_unsure(state, monster) ? Unnoticed::not_yet : Unnoticed::none;
}

void show(State& state, const Actor& body, const Area& area) {
  if (!is_heeded(state, body)) return;
  state.found.clear();
  if (body.role == Role::party) {
    gather_all_lookers(state, area);
  } else {
    gather_lookers(state, area, 1000,
                   [&](const Actor& monster) { return is_concerned(state, monster, body); });
  }
  sense_found(state);
}

void sense_changes(State& state) {
  for (const Area& area : state.sight_changes) note_change(state, area.at.floor);
  state.found.clear();
  if (std::exchange(state.sides_changed, false)) {
    state.roster.each_living([&](Actor& actor) {
      if (actor.mind.roused()) state.found.push_back(&actor);
    });
  }
  for (std::vector<Area>* areas : {&state.sight_changes, &state.glimpses}) {
    for (const Area& area : *areas) {
      gather_all_lookers(state, area);
      // A whole floor of newcomers would list each monster hundreds of times.
      if (state.found.size() > 2 * state.roster.size()) sort_by_id(state.found);
    }
    areas->clear();
  }
  sense_found(state);
}

void stop_awaiting_sight(State& state) {
  state.sight_awaited = false;
  for (const Actor* member : state.party) {
    Quarry& quarry = *state.find_quarry(member->id());
    if (!std::exchange(quarry.awaits_seen, false)) continue;
    quarry.seen.reset();
    show(state, *member, member->area());
  }
}

}  // namespace denizen::mind
