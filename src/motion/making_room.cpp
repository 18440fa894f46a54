#include "motion/making_room.hpp"

#include <algorithm>

namespace denizen::motion {
namespace {

/// Places tried for one move, so that a packed room costs little.
constexpr int most_tried = 200;

/// A search with backtracking, in which each level gives one more ally a place.
class Room {
 public:
  Room(const State& state, const Mover& mover, const Meetings& meetings, Point end, Point heading,
       std::vector<Displaced>& displaced)
      : state_(state),
        mover_(mover),
        meetings_(meetings),
        heading_(heading),
        taken_{mover.area_at(end)},
        displaced_(displaced) {}

  BodyId make() {
    displaced_.clear();
    std::vector<const Mover*> allies = claimants(state_, mover_, taken_.front());
    std::erase_if(allies, [&](const Mover* other) { return meetings_(*other) < Meeting::passes; });
    for (const Mover* ally : allies) {
      if (ally->frozen(state_.now)) return ally->id();
    }
    for (const bool pushing : {false, true}) {
      pushing_ = pushing;
      if (place(allies)) return BodyId::none;
    }
    return allies.front()->id();
  }

 private:
  bool has_place(const Mover& body) const {
    return std::any_of(displaced_.begin(), displaced_.end(),
                       [&](const Displaced& ally) { return ally.who == body.id(); });
  }

  /// The best first.
  std::vector<Point> options_of(const Mover& ally) const {
    const Point from = ally.at.point();
    const nav::StepRule rule = state_.rule_for(ally);
    std::vector<Point> places;
    for (const Point move : rule.moves()) {
      if (rule.step(from, move)) places.push_back(from + move);
    }
    const auto rank = [&](Point at) { return squared_length(at - from + heading_); };
    const auto better = [&](Point a, Point b) { return rank(a) < rank(b); };
    std::stable_sort(places.begin(), places.end(), better);
    if (ally.doing() == Doing::stepping) places.insert(places.begin(), from);
    if (meetings_(ally) != Meeting::leads || distance({mover_.at}, {taken_.front().at}) > 1)
      return places;
    // On to what its leader leaves, if it could walk there.
    const Size own = mover_.physique.size;
    const Point overhang{ally.physique.size.w - 1, ally.physique.size.h - 1};
    for (const Point at :
         Squares(mover_.at.point() - overhang, {own.w + overhang.x, own.h + overhang.y})) {
      if (pushing_ && rule.fits(at) &&
          state_.tools.navigator.reaches(rule, from, Goal::at(on_floor(rule.floor(), at))))
        places.push_back(at);
    }
    return places;
  }

  // NOLINTNEXTLINE(misc-no-recursion): its depth is at most `most_tried`.
  bool place(std::vector<const Mover*> allies) {
    std::erase_if(allies, [&](const Mover* ally) { return has_place(*ally); });
    if (allies.empty()) return true;
    const Mover& ally = *allies.front();
    for (const Point at : options_of(ally)) {
      const Area area = ally.area_at(at);
      if (overlaps_any(taken_, area)) continue;
      std::vector<const Mover*> pushed = claimants(state_, ally, area);
      std::erase_if(pushed, [&](const Mover* other) {
        return other == &mover_ || has_place(*other) ||
               std::find(allies.begin(), allies.end(), other) != allies.end();
      });
      const auto stays = [&](const Mover* other) {
        return !pushing_ || meetings_(*other) < Meeting::passes || other->frozen(state_.now);
      };
      if (std::any_of(pushed.begin(), pushed.end(), stays)) continue;
      if (++trials_ > most_tried) return false;
      pushed.insert(pushed.begin(), allies.begin(), allies.end());
      displaced_.push_back({ally.id(), ally.at, area.at});
      taken_.push_back(area);
      if (place(std::move(pushed))) return true;
      displaced_.pop_back();
      taken_.pop_back();
    }
    return false;
  }

  const State& state_;
  const Mover& mover_;
  const Meetings& meetings_;
  Point heading_;
  std::vector<Area> taken_;
  std::vector<Displaced>& displaced_;
  bool pushing_ = false;
  int trials_ = 0;
};

}  // namespace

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

BodyId make_room(const State& state, const Mover& mover, const Meetings& meetings, Point end,
                 Point heading, std::vector<Displaced>& displaced) {
  displaced.clear();
  if (claimants(state, mover, mover.area_at(end)).empty()) return BodyId::none;
  return Room(state, mover, meetings, end, heading, displaced).make();
}

}  // namespace denizen::motion
