#include "mind/senses.hpp"

#include <algorithm>
#include <utility>

#include "map/sight.hpp"
#include "mind/actors.hpp"
#include "mind/hunt.hpp"
#include "motion/placing.hpp"

namespace denizen::mind {
namespace {

bool spots(State& state, const Actor& monster, const Actor& target) {
  return target.at.floor == monster.at.floor &&
         sees_from(state, monster, monster.at.point(), *state.find_quarry(target.id()));
}

/// Its present quarry if it sees that, or else the nearest that it sees of those it would hunt.
Actor* spotted(State& state, const Actor& monster) {
  const Mind& mind = monster.mind;
  for (const BodyId id : {mind.quarry, mind.assigned}) {
    const Quarry* quarry = id == BodyId::none ? nullptr : state.find_quarry(id);
    if (quarry != nullptr && spots(state, monster, *quarry->body)) return quarry->body;
  }
  if (mind.assigned != BodyId::none) return nullptr;
  const auto off = [&](const Actor& member) {
    return squared_length(gap(monster.area(), member.area()));
  };
  Actor* nearest = nullptr;
  for (Actor* member : state.party) {
    if (member->id() != mind.quarry && (nearest == nullptr || off(*member) < off(*nearest)) &&
        spots(state, monster, *member))
      nearest = member;
  }
  return nearest;
}

/// Into `state.found`, by whichever is less work: the floor's bodies or the squares in sight.
void gather_near(State& state, const Area& area) {
  const int reach = state.farthest_sight;
  const Size floor = state.map.floor_size(area.at.floor);
  const Point low{std::max(0, area.at.x - reach), std::max(0, area.at.y - reach)};
  const Area box{on_floor(area.at.floor, low),
                 {std::min(floor.w, area.at.x + area.size.w + reach) - low.x,
                  std::min(floor.h, area.at.y + area.size.h + reach) - low.y}};
  state.found.clear();
  const auto consider = [&](motion::Mover& mover) {
    Actor& actor = actor_of(mover);
    if (actor.has_mind() && !actor.in_shaft() && overlap(box, actor.area()))
      state.found.push_back(&actor);
  };
  const auto& bodies = state.floors[area.at.floor].bodies;
  if (bodies.size() < static_cast<std::size_t>(box.size.w) * box.size.h) {
    for (motion::Mover* mover : bodies) consider(*mover);
  } else {
    state.occupancy.each(box, consider);
  }
  sort_by_id(state.found);
}

}  // namespace

bool in_view(const State& state, const Quarry& quarry, const Area& area) {
  if (quarry.body->at.floor != area.at.floor) return false;
  if (!quarry.seen) return map::sees(state.map, quarry.body->area(), area);
  for (const Point square : Squares(area)) {
    if (std::binary_search(quarry.seen->begin(), quarry.seen->end(), square)) return true;
  }
  return false;
}

bool sees_from(const State& state, const Actor& monster, Point place, const Quarry& quarry) {
  const Area there = monster.area_at(place);
  return !quarry.body->in_shaft() &&
         squared_length(gap(there, quarry.body->area())) <= state.squared_sight[monster.kind] &&
         in_view(state, quarry, there);
}

bool sense(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (mind.under_orders()) return false;
  const Actor* seen = monster.stunned(state.now) ? nullptr : spotted(state, monster);
  if (seen == nullptr) return std::exchange(mind.sees, false);
  mind.vantage = nav::SmallPoint::of(monster.at.point());
  if (mind.sees && mind.sighted && mind.quarry == seen->id() && mind.lead.target == seen->area())
    return false;
  notice(state, monster, seen->id());
  search_at(monster, seen->area());
  mind.sees = mind.sighted = true;
  return true;
}

void sense_around(State& state, const Area& area) {
  gather_near(state, area);
  for (Actor* monster : state.found) {
    if (sense(state, *monster)) motion::wake(state, *monster);
  }
}

void sense_changes(State& state) {
  for (const auto& entry : state.quarries) {
    const Area area = entry.second.body->area();
    const auto matters = [&](const Area& change) {
      return change.at.floor == area.at.floor &&
             distance(change, area) <= state.farthest_sight + limits::body_side;
    };
    if (std::any_of(state.sight_changes.begin(), state.sight_changes.end(), matters))
      sense_around(state, area);
  }
  state.sight_changes.clear();
}

void stop_awaiting_sight(State& state) {
  state.sight_awaited = false;
  for (auto& entry : state.quarries) {
    if (!std::exchange(entry.second.awaits_seen, false)) continue;
    entry.second.seen.reset();
    sense_around(state, entry.second.body->area());
  }
}

}  // namespace denizen::mind
