#include <map>

#include "nav/route/route.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::nav {
namespace {

/// A breadth-first search over ways.
class HomeSearch {
 public:
  HomeSearch(Navigator& navigator, const map::Map& map, const map::Physique& body,
             const Weights* weights)
      : navigator_(navigator), map_(map), body_(body), weights_(weights) {}

  std::optional<map::Mouth> run(Place from, Place home) {
    if (walks(from, Goal::at(home))) return map::Mouth{};
    queue_first_climbs(from);
    for (std::size_t taken = 0; taken < queue_.size();) {
      const Climb climb = queue_[taken++];
      const Place out = *landing(map_, body_, climb.last.opposite());
      if (walks(out, Goal::at(home))) return climb.first;
      queue_climbs(out, climb);
    }
    return std::nullopt;
  }

 private:
  struct Climb {
    Cost walk = 0;  ///< To the first mouth.
    map::Mouth first;
    map::Mouth last;
    auto operator<=>(const Climb&) const = default;
  };

  bool walks(Place from, const Goal& goal) {
    const StepRule rule(map_, from.floor, body_, nullptr, weights_);
    if (from.floor != goal.target.at.floor || !navigator_.reaches(rule, from.point(), goal))
      return false;
    // It waits beside a home that it never steps into.
    if (rule.weights() == nullptr ||
        (goal.type == GoalType::at && rule.shuns(goal.target.at.point())))
      return true;
    Walk walk;
    navigator_.find(rule, from.point(), {&goal, 1}, no_cost_limit, walk);
    return walk.status == PathStatus::reached;
  }

  void queue_climbs(Place from, Climb climb) {
    auto& untried = untried_.try_emplace(from.floor, map_.floor(from.floor).mouths).first->second;
    std::vector<map::Mouth> out_of_reach;
    for (const map::Mouth mouth : untried) {
      if (!judge_way(map_, body_, mouth, weights_).takes()) continue;
      if (walks(from, Goal::cover(map_.area_of(mouth)))) {
        queue_.push_back({climb.walk, climb.first, mouth});
      } else {
        out_of_reach.push_back(mouth);
      }
    }
    untried = std::move(out_of_reach);
  }

  /// The nearest mouth goes first, and so claims whatever it shares with the others.
  void queue_first_climbs(Place from) {
    queue_climbs(from, {});
    Walk walk;
    for (Climb& climb : queue_) {
      const Goal mouth = Goal::cover(map_.area_of(climb.last));
      navigator_.find({map_, from.floor, body_, nullptr, weights_}, from.point(), {&mouth, 1},
                      no_cost_limit, walk);
      climb = {walk.effort(), climb.last, climb.last};
    }
    std::sort(queue_.begin(), queue_.end());
  }

  Navigator& navigator_;
  const map::Map& map_;
  map::Physique body_;
  const Weights* weights_;
  std::vector<Climb> queue_;
  std::map<int, std::vector<map::Mouth>> untried_;  // By floor.
};

}  // namespace

std::optional<map::Mouth> way_home(Navigator& navigator, const map::Map& map,
                                   const map::Physique& body, Place from, Place home,
                                   const Weights* weights) {
  return HomeSearch(navigator, map, body, weights).run(from, home);
}

}  // namespace denizen::nav
