// Searches on one floor, with the caches and scratch that make them fast.
#pragma once

#include <denizen/pathfinder.hpp>
#include <memory>
#include <span>
#include <vector>

#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

class Places;

/// A path on one floor. Pass the same one again and its memory is reused.
struct Walk {
  PathStatus status = PathStatus::no_fit;
  Cost cost = 0;
  std::vector<Point> points;  ///< The start first.
  int goal = 0;
  Cost toll = 0;        ///< What the rule's weights add to the cost of the whole of it.
  bool swayed = false;  ///< Without them it might have been another.

  Cost effort() const { return cost + toll; }
};

/// Leaves as much of the walk as `range` allows, and makes it `out_of_range` if that is not all.
void cut_short(const StepRule& rule, Cost range, Walk& walk);

/// For the whole of a cheapest walk to a goal: whether `find_best` might end elsewhere.
bool may_end_better(const StepRule& rule, const Walk& walk);

/// Which of several equally cheap paths a search may give.
enum class Ties : std::uint8_t {
  fixed,  ///< Always the same one for the same map and query, whatever is cached. A World needs it.
  any,    ///< One that may depend on the earlier calls.
};

/// It notices edits to the map, and floors added to it, by itself.
class Navigator {
 public:
  Navigator(const map::Map& map, Ties ties);
  ~Navigator();

  /// The cheapest walk to any of the goals, which are checked and on the rule's floor: the swept
  /// line if nothing can be cheaper, and to the nearest place if none can be reached. `range` cuts
  /// that whole walk short. It keeps off pits, but ends in one that a goal means (see brink.hpp),
  /// and from a place in one it goes nowhere. The cheapest is that of least effort.
  void find(const StepRule& rule, Point from, std::span<const Goal> goals, Cost range, Walk& walk);
  /// The same for a walk that is a body's last, and so ends where `choose_place` would have it.
  void find_best(const StepRule& rule, Point from, std::span<const Goal> goals, Cost range,
                 Walk& walk);

  /// Whether `find` with no range would reach the goal. Quick once the floor's regions are known.
  /// The rule has no obstacles. Here and below, its weights do not count.
  bool reaches(const StepRule& rule, Point from, const Goal& goal);

  /// For a goal that it does not reach from a fitting place: the places that `find` would choose
  /// among. Valid until the next call.
  std::span<const Point> nearest(const StepRule& rule, Point from, const Goal& goal);
  /// What the walk from a landing to a mouth costs, or `no_cost_limit`. It is kept.
  Cost walk_between_ways(const StepRule& rule, Point from, map::Mouth mouth);
  /// Raises lower bounds on the walks from some points to a goal to what the floor's landmarks
  /// know, if it has any. So they depend on what is cached.
  void raise_bounds(const StepRule& rule, const Goal& goal, std::span<const Point> starts,
                    std::span<Cost> bounds);
  /// Replaces `points` by those that `find` gives for a goal that covers a square. It is kept, for
  /// packs, which go between the same few squares again and again.
  void find_round(const StepRule& rule, Point from, Point square, std::vector<Point>& points);

  /// Does all that searches by these rules would do once, in their order and while there is room.
  void prepare(std::span<const StepRule> rules);

  /// Whether that has been done for the floor since its last edit and the last new class of body.
  bool is_prepared(int floor) const;
  /// The same number for all bodies that move alike.
  int class_of(const map::Physique& body);

  /// The work of all searches so far, in the time that a Flood takes for one place. A World's
  /// outcome depends on it, so no cache has a say: a search that uses one is judged by its answer.
  std::int64_t work() const { return work_; }
  void add_work(std::int64_t work) { work_ += work; }
  /// For one whose number of searches depends on the landmarks.
  void set_work(std::int64_t work) { work_ = work; }
  /// What the search for a walk of about that cost counts as.
  std::int64_t work_of(const StepRule& rule, Cost walk);

  /// No terrain that admits the body costs less.
  Cost cheapest_terrain(const map::Physique& body);
  /// Valid until the next call or edit. The rule has no obstacles.
  const Places& places(const StepRule& rule);

  /// Forgets all that is cached, which changes no answer under `Ties::fixed`.
  void drop_caches();
  /// For a floor that is removed, or that loses a way, since another may take the index.
  void forget_floor(int floor);
  void forget_ways_on(int floor);

 private:
  struct State;
  std::unique_ptr<State> state_;
  std::int64_t work_ = 0;
};

}  // namespace denizen::nav
