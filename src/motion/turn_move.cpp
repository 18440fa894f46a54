#include "motion/turn_move.hpp"

#include <algorithm>
#include <map>

#include "motion/booking.hpp"
#include "motion/editing.hpp"
#include "motion/obstacles.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/turn_step.hpp"
#include "nav/route/shortcuts.hpp"
#include "nav/rule/goal.hpp"
#include "nav/rule/line.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::motion {
namespace {

Path path_from(const nav::StepRule& rule, PathStatus status, std::span<const Point> points) {
  Path path{.status = status};
  if (points.empty()) return path;
  path.places.reserve(points.size());
  path.costs.reserve(points.size());
  path.places.push_back(on_floor(rule.floor(), points.front()));
  path.costs.push_back(0);
  Cost cost = 0;
  for (const Point point : points.subspan(1)) add_step(rule, point, cost, path);
  return path;
}

BodyId id_of(const Mover* mover) { return mover != nullptr ? mover->id() : BodyId::none; }

/// The bodies that it takes in that way or a stricter one.
auto bodies_up_to(const State& state, const Mover& mover, const Meetings& meetings, Meeting most) {
  BodyObstacles bodies(state, mover,
                       [&meetings, most](const Mover& other) { return meetings(other) <= most; });
  bodies.cuttable = true;
  return bodies;
}

struct Obstruction {
  std::size_t last = 0;  ///< The index of the last place before it.
  BodyId by = BodyId::none;
};

/// The first body on a walk that the ground allows, of those that it takes as `most` or stricter.
Obstruction first_obstruction(const State& state, const Mover& mover, const Meetings& meetings,
                              Meeting most, std::span<const Point> walk) {
  const auto bodies = bodies_up_to(state, mover, meetings, most);
  const nav::StepRule rule = state.rule_for(mover, &bodies);
  for (std::size_t i = 1; i < walk.size(); ++i) {
    if (rule.plunge(walk[i - 1], walk[i] - walk[i - 1])) continue;
    const Area ahead = mover.area_at(walk[i]);
    for (const Area& area : {ahead, hull(mover.area_at(walk[i - 1]), ahead)}) {
      for (const Mover* other : claimants(state, mover, area)) {
        if (meetings(*other) <= most) return {i - 1, other->id()};
      }
    }
  }
  return {};
}

/// The first body on the route that it would take if there were none, or furniture on the goal.
BodyId first_in_the_way(const State& state, const Mover& mover, const Meetings& meetings,
                        std::span<const Goal> goals) {
  nav::Walk& walk = state.tools.walk;
  state.tools.navigator.find(state.rule_for(mover), mover.at.point(), goals, no_cost_limit, walk);
  const BodyId first = first_obstruction(state, mover, meetings, Meeting::avoids, walk.points).by;
  const Goal& goal = goals[walk.goal];
  if (first != BodyId::none || goal.type != GoalType::at) return first;
  const Mover* there = occupier(state, mover, mover.area_at(goal.target.at.point()));
  return there != nullptr && meetings(*there) == Meeting::avoids ? there->id() : BodyId::none;
}

bool has_ally(const State& state, const Mover& mover, const Meetings& meetings, Point place) {
  const std::vector<const Mover*> others = claimants(state, mover, mover.area_at(place));
  return std::any_of(others.begin(), others.end(),
                     [&](const Mover* other) { return meetings(*other) >= Meeting::passes; });
}

/// Has a walk that ends on an ally end on the cheapest free place that `will_do`, if one in the box
/// costs at most `limit`.
template <class WillDo>
void prefer_free_place(const State& state, const Mover& mover, const Meetings& meetings,
                       const nav::Box& box, Cost limit, const WillDo& will_do, nav::Walk& walk) {
  const auto bodies = bodies_up_to(state, mover, meetings, Meeting::avoids);
  const nav::StepRule rule = state.rule_for(mover, &bodies);
  nav::Flood& flood = state.tools.flood;
  flood.start(rule, mover.at.point(), limit);
  flood.aim(box, state.tools.navigator.cheapest_terrain(mover.physique));
  for (auto visit = flood.next(); visit && flood.bound(*visit) - walk.toll <= limit;
       visit = flood.next()) {
    if (!box.contains(visit->at) || rule.shuns(visit->at) || !will_do(rule, visit->at) ||
        has_ally(state, mover, meetings, visit->at))
      continue;
    flood.trace(visit->at, walk.points);
    walk.cost = visit->cost;
    return;
  }
}

/// For a whole walk: another place will do if it meets a goal, or else is as near to it.
void prefer_free_goal(const State& state, const Mover& mover, const Meetings& meetings,
                      std::span<const Goal> goals, Cost range, nav::Walk& walk) {
  const Point end = walk.points.back();
  const bool reached = walk.status == PathStatus::reached;
  if (reached && goals.size() == 1 && goals[0].type == GoalType::at) return;
  nav::Box box = nav::Box{end, end}.grown(2 * mover.length());
  for (const Goal& goal : goals) box.include(nav::box_of(goal, state.rule_for(mover)));
  const auto goal_at = [&](Point at) {
    return std::find_if(goals.begin(), goals.end(), [&](const Goal& goal) {
      return nav::meets(state.map, mover.area_at(at), goal);
    });
  };
  const auto remoteness = [&](Point at) {
    return nav::remoteness(mover.area_at(at), goals[walk.goal]);
  };
  prefer_free_place(
      state, mover, meetings, box,
      std::clamp(range, walk.cost, walk.cost + flank_cost(state, mover)),
      [&](const nav::StepRule&, Point at) {
        return reached ? goal_at(at) != goals.end() : remoteness(at) <= remoteness(end);
      },
      walk);
  if (reached) walk.goal = static_cast<int>(goal_at(walk.points.back()) - goals.begin());
}

void find_walk(const State& state, Detours& detours, const Mover& mover, const Meetings& meetings,
               std::span<const Goal> goals, Cost range, nav::Walk& walk) {
  const auto ends_on_ally = [&] {
    return !walk.points.empty() && has_ally(state, mover, meetings, walk.points.back());
  };
  detours.find(state, mover, bodies_up_to(state, mover, meetings, Meeting::avoids), goals, range,
               walk);
  if (ends_on_ally()) prefer_free_goal(state, mover, meetings, goals, range, walk);
  if (walk.cost <= range) return;
  const nav::StepRule rule = state.rule_for(mover);
  std::size_t paid = 0;
  for (Cost left = range; (left -= cost_of(rule, {&walk.points[paid], 2})) >= 0;) ++paid;
  const Point next = walk.points[paid + 1];
  nav::cut_short(rule, range, walk);
  if (!ends_on_ally()) return;
  // Where the range ends, another place will do if the route goes on from it in one step.
  prefer_free_place(
      state, mover, meetings, nav::Box{next, next}.grown(1), range,
      [&](const nav::StepRule& among, Point at) {
        const auto moves = among.moves();
        return at != mover.at.point() &&
               std::find(moves.begin(), moves.end(), next - at) != moves.end() &&
               among.plunge(at, next - at);
      },
      walk);
}

}  // namespace

TurnMove plan_turn_move(const State& state, Detours& detours, const Mover& mover,
                        const Meetings& meetings, std::span<const Goal> goals, Cost range) {
  nav::Walk& walk = state.tools.walk;
  find_walk(state, detours, mover, meetings, goals, range, walk);
  TurnMove turn{{path_from(state.rule_for(mover), walk.status, walk.points)}};
  turn.move.path.goal = walk.goal;
  if (walk.points.empty()) return turn;
  const Obstruction bump = first_obstruction(state, mover, meetings, Meeting::bumps, walk.points);
  const std::size_t last = bump.by != BodyId::none ? bump.last : walk.points.size() - 1;
  if (walk.status == PathStatus::partial)
    turn.move.blocker = first_in_the_way(state, mover, meetings, goals);
  stop_turn_move(state, mover, meetings, last, turn);
  if (bump.by != BodyId::none) turn.move.blocker = bump.by;
  return turn;
}

void stop_turn_move(const State& state, const Mover& mover, const Meetings& meetings,
                    std::size_t last, TurnMove& turn) {
  Move& move = turn.move;
  std::vector<Place>& places = move.path.places;
  if (last + 1 < places.size()) move.blocker = BodyId::none;
  for (turn.displaced.clear(); last > 0; --last) {
    const Point end = places[last].point();
    const BodyId rooted =
        make_room(state, mover, meetings, end, end - places[last - 1].point(), turn.displaced);
    if (rooted == BodyId::none) break;
    move.blocker = rooted;
  }
  move.swapped.clear();
  for (const Displaced& ally : turn.displaced) {
    if (ally.to != ally.from) move.swapped.push_back(ally.who);
  }
  if (last + 1 == places.size()) return;
  const auto rest = places.begin() + static_cast<std::ptrdiff_t>(last + 1);
  move.unwalked.insert(move.unwalked.begin(), rest, places.end());
  places.erase(rest, places.end());
  move.path.costs.resize(places.size());
  move.path.cost = move.path.costs.back();
  move.path.status = PathStatus::partial;
}

std::vector<Reachable> reachable_in_turn(const State& state, const Mover& mover,
                                         const Meetings& meetings, Cost range) {
  const auto obstacles = bodies_up_to(state, mover, meetings, Meeting::avoids);
  const nav::StepRule rule = state.rule_for(mover, &obstacles);
  std::map<Point, std::pair<Cost, Cost>> pits;  // The least effort, and its cost.
  const auto note_pits = [&](const nav::Flood::Visit& visit) {
    for (const Point move : rule.moves()) {
      const auto step = rule.plunge(visit.at, move);
      if (!step || !rule.pit_under(visit.at + move) || *step > range - visit.cost) continue;
      const std::pair way(visit.effort() + *step, visit.cost + *step);
      auto& least = pits.try_emplace(visit.at + move, way).first->second;
      least = std::min(least, way);
    }
  };
  std::vector<Reachable> places = nav::places_in_range(
      state.tools.flood, rule, mover.at.point(), range, {},
      state.map.floor(mover.at.floor).pits.empty() ? nav::OnVisit{} : note_pits);
  for (const auto& [at, way] : pits) {
    const Reachable pit{at, to_squares(way.second)};
    const auto dearer = [&](const Reachable& place) { return place.cost > pit.cost; };
    places.insert(std::find_if(places.begin(), places.end(), dearer), pit);
  }
  std::vector<Displaced> displaced;
  std::erase_if(places, [&](const Reachable& place) {
    return make_room(state, mover, meetings, place.at, {}, displaced) != BodyId::none;
  });
  return places;
}

Move plan_push(const State& state, const Mover& mover, Point offset) {
  auto obstacles = all_bodies(state, mover);
  obstacles.cuttable = true;
  map::Physique limp = mover.physique;
  limp.opens_doors = false;
  std::vector<Point>& points = state.tools.points;
  const nav::Sweep sweep =
      nav::shove_along_line({state.map, mover.at.floor, limp, &obstacles}, mover.at.point(),
                            mover.at.point() + offset, points);
  Move move{path_from(state.rule_for(mover),
                      sweep.clear ? PathStatus::reached : PathStatus::partial, points)};
  if (!sweep.clear)
    move.blocker = id_of(blocker_of(state, mover, points.back(), sweep.stopped - points.back()));
  return move;
}

void pass_to(State& state, Mover& mover, Place to) {
  const Point step = to.point() - mover.at.point();
  open_doors_crossed(state, mover, mover.at.point(), step);
  open_doors(state, mover, {to, mover.physique.size});
  mover.facing = direction_of(step);
}

std::optional<Place> place_under(const State& state, const Mover& mover, int floor,
                                 Point centre_mm) {
  const Millimetres square = state.map.square();
  const Size size = mover.physique.size;
  // Doubled, and measured to the body's low corner.
  const Millimetres x = (Millimetres{2} * centre_mm.x) - (size.w * square);
  const Millimetres y = (Millimetres{2} * centre_mm.y) - (size.h * square);
  const Point rounded{static_cast<int>((x + square) / (2 * square)),
                      static_cast<int>((y + square) / (2 * square))};
  const nav::StepRule rule(state.map, floor, mover.physique);
  std::optional<Place> best;
  Millimetres least = 0;
  for (const Point at : Squares(rounded - Point{1, 1}, {3, 3})) {
    const Millimetres dx = x - (2 * square * at.x);
    const Millimetres dy = y - (2 * square * at.y);
    const Millimetres off = (dx * dx) + (dy * dy);
    const Place place = on_floor(floor, at);
    if ((best && (off > least || (off == least && place != mover.at))) || !rule.has_room(at))
      continue;
    best = place;
    least = off;
  }
  return best;
}

}  // namespace denizen::motion
