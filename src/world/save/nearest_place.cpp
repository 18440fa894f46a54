#include "world/save/nearest_place.hpp"

#include <algorithm>

namespace denizen::world {
namespace {

/// Ring by ring, so the work depends on how far off the answer is.
template <class Suits>
std::optional<Point> nearest_square(Size floor, Point from, const Suits& suits) {
  std::optional<Point> best;
  const auto rank = [&](Point at) { return std::tuple(squared_length(at - from), at.y, at.x); };
  const auto consider = [&](Point at) {
    if (at.x >= 0 && at.x < floor.w && (!best || rank(at) < rank(*best)) && suits(at)) best = at;
  };
  const int first = std::max({0, from.x - floor.w + 1, from.y - floor.h + 1});
  const int last = std::max({from.x, from.y, floor.w - from.x, floor.h - from.y});
  for (int ring = first; ring <= last; ++ring) {
    if (best && squared_length(*best - from) < squared_length({ring, 0})) break;
    for (int y = std::max(0, from.y - ring); y <= std::min(floor.h - 1, from.y + ring); ++y) {
      if (std::abs(y - from.y) < ring) {
        consider({from.x - ring, y});
        consider({from.x + ring, y});
        continue;
      }
      for (int x = std::max(0, from.x - ring); x <= std::min(floor.w - 1, from.x + ring); ++x)
        consider({x, y});
    }
  }
  return best;
}

}  // namespace

std::optional<Place> NearestPlace::find(const Actor& actor, Place from,
                                        const std::function<bool(Place)>& suits) {
  // A monster need only be where the party can meet it: one too large for its door keeps its lair.
  const map::Physique walker{.size = actor.role == Role::party ? actor.physique.size : Size{},
                             .flies = actor.physique.flies,
                             .party = true};
  const std::vector<bool>& is_joined = joined(from.floor, walker);
  const map::Grid& grid = state_->map.grid(from.floor);
  const auto anywhere = [&](Point at) { return suits(on_floor(from.floor, at)); };
  std::optional<Point> found;
  if (!is_joined.empty()) {
    found = nearest_square(grid.size(), from.point(),
                           [&](Point at) { return is_joined[grid.index(at)] && anywhere(at); });
  }
  if (!found) found = nearest_square(grid.size(), from.point(), anywhere);
  return found ? std::optional(on_floor(from.floor, *found)) : std::nullopt;
}

/// By the grid's index, or empty if no place is.
const std::vector<bool>& NearestPlace::joined(int floor, const map::Physique& walker) {
  const auto [entry, is_new] = joined_.try_emplace({floor, walker.size, walker.flies});
  std::vector<bool>& reached = entry->second;
  if (!is_new) return reached;
  const nav::StepRule rule(state_->map, floor, walker);
  std::vector<Point> open;
  const auto reach = [&](Point at) {
    reached.resize(rule.grid().square_count());
    if (!reached[rule.grid().index(at)]) open.push_back(at);
    reached[rule.grid().index(at)] = true;
  };
  const auto start_on = [&](const Area& area) {
    const Point overhang{walker.size.w - 1, walker.size.h - 1};
    for (const Point at : Squares(area.at.point() - overhang,
                                  {area.size.w + overhang.x, area.size.h + overhang.y})) {
      if (rule.fits(at)) reach(at);
    }
  };
  for (const map::Mouth mouth : state_->map.floor(floor).mouths)
    start_on(state_->map.area_of(mouth));
  if (state_->entrance && state_->entrance->floor == floor) start_on({*state_->entrance});
  while (!open.empty()) {
    const Point to = open.back();
    open.pop_back();
    for (const Point move : rule.moves()) {
      const Point at = to - move;
      if (rule.fits(at) && !reached[rule.grid().index(at)] && rule.step(at, move)) reach(at);
    }
  }
  return reached;
}

}  // namespace denizen::world
