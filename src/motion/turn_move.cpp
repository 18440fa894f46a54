#include "motion/turn_move.hpp"

#include <algorithm>

#include "motion/editing.hpp"
#include "motion/obstacles.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/line.hpp"

namespace denizen::motion {
namespace {

Path path_from(int floor, PathStatus status, Cost cost, std::span<const Point> points) {
  Path path{.status = status, .cost = to_squares(cost)};
  path.places.reserve(points.size());
  for (const Point point : points) path.places.push_back(on_floor(floor, point));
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

/// Those with a claim on the area beyond its own squares: those that stand first, and then by id.
std::vector<const Mover*> claimants(const State& state, const Mover& mover, const Area& area) {
  std::vector<const Mover*> others;
  for (const Point square : Squares(area)) {
    const Area claimed{on_floor(area.at.floor, square)};
    if (overlap(mover.area(), claimed)) continue;
    state.occupancy.each(claimed, [&](const Mover& other) {
      if (&other != &mover && other.blocks()) others.push_back(&other);
    });
  }
  const auto rank = [](const Mover* other) {
    return std::pair(other->doing() == Doing::stepping, other->key);
  };
  std::sort(others.begin(), others.end(),
            [&](const Mover* a, const Mover* b) { return rank(a) < rank(b); });
  others.erase(std::unique(others.begin(), others.end()), others.end());
  return others;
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

/// A place on what the mover leaves, which the ally could walk to, and is none of `taken`.
std::optional<Place> place_left_for(const State& state, const Mover& mover, const Mover& ally,
                                    std::span<const Area> taken) {
  const Size size = ally.physique.size;
  const Point wanted = ally.at.point() + mover.at.point() - taken.front().at.point();
  const auto rank = [&](Point at) {
    return std::pair(size != mover.physique.size || at != mover.at.point(),
                     squared_length(at - wanted));
  };
  const nav::StepRule rule = state.rule_for(ally);
  std::optional<Point> best;
  const Point overhang{size.w - 1, size.h - 1};
  for (const Point at :
       Squares(mover.at.point() - overhang,
               {mover.physique.size.w + overhang.x, mover.physique.size.h + overhang.y})) {
    const Area area = ally.area_at(at);
    if ((best && rank(at) >= rank(*best)) || !rule.fits(at)) continue;
    const std::vector<const Mover*> others = claimants(state, ally, area);
    const auto overlaps = [&](const Area& other) { return overlap(area, other); };
    if (std::any_of(taken.begin(), taken.end(), overlaps) ||
        std::any_of(others.begin(), others.end(),
                    [&](const Mover* other) { return other != &mover; }) ||
        !state.tools.navigator.reaches(rule, ally.at.point(), Goal::at(area.at)))
      continue;
    best = at;
  }
  return best ? std::optional(on_floor(mover.at.floor, *best)) : std::nullopt;
}

/// Finds a place for each ally there. Gives the first that has none, or that cannot be moved.
BodyId change_places(const State& state, const Mover& mover, const Meetings& meetings, Place end,
                     std::vector<Displaced>& displaced) {
  displaced.clear();
  const Area there{end, mover.physique.size};
  std::vector<Area> taken;
  for (const Mover* other : claimants(state, mover, there)) {
    if (meetings(*other) != Meeting::passes) continue;
    if (taken.empty()) taken.push_back(there);
    std::optional<Place> to = other->at;
    if (overlap(other->area(), there))
      to = other->frozen(state.now) ? std::nullopt : place_left_for(state, mover, *other, taken);
    if (!to) return other->id();
    displaced.push_back({other->id(), other->at, *to});
    taken.push_back({*to, other->physique.size});
  }
  return BodyId::none;
}

}  // namespace

TurnMove plan_turn_move(const State& state, Detours& detours, const Mover& mover,
                        const Meetings& meetings, std::span<const Goal> goals, Cost range) {
  nav::Walk& walk = state.tools.walk;
  detours.find(state, mover, bodies_up_to(state, mover, meetings, Meeting::avoids), goals, range,
               walk);
  TurnMove turn{{path_from(mover.at.floor, walk.status, walk.cost, walk.points)}};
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
  for (;; --last) {
    const BodyId rooted = change_places(state, mover, meetings, places[last], turn.displaced);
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
  const nav::StepRule rule = state.rule_for(mover);
  Cost cost = 0;
  for (std::size_t i = 1; i < places.size(); ++i)
    cost +=
        rule.length(places[i].point() - places[i - 1].point()) * rule.dearest(places[i].point());
  move.path.cost = to_squares(cost);
  move.path.status = PathStatus::partial;
}

std::vector<Reachable> reachable_in_turn(const State& state, const Mover& mover,
                                         const Meetings& meetings, Cost range) {
  const auto obstacles = bodies_up_to(state, mover, meetings, Meeting::avoids);
  std::vector<Reachable> places;
  state.tools.flood.start(state.rule_for(mover, &obstacles), mover.at.point(), range);
  while (const auto visit = state.tools.flood.next())
    places.push_back({visit->at, to_squares(visit->cost)});
  std::vector<Displaced> displaced;
  std::erase_if(places, [&](const Reachable& place) {
    return change_places(state, mover, meetings, on_floor(mover.at.floor, place.at), displaced) !=
           BodyId::none;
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
  Move move{path_from(mover.at.floor, sweep.clear ? PathStatus::reached : PathStatus::partial,
                      sweep.cost, points)};
  if (!sweep.clear)
    move.blocker = id_of(blocker_of(state, mover, points.back(), sweep.stopped - points.back()));
  return move;
}

void finish_turn_move(State& state, Mover& mover, const Path& path) {
  for (std::size_t i = 1; i < path.places.size(); ++i) {
    open_doors_crossed(state, mover, path.places[i - 1].point(),
                       path.places[i].point() - path.places[i - 1].point());
    open_doors(state, mover, {path.places[i], mover.physique.size});
    mover.facing = direction_of(path.places[i].point() - path.places[i - 1].point());
  }
  put_down(state, mover, path.places.empty() ? mover.at : path.places.back());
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
