// Places in order of their cost from a start, for work near one body.
#pragma once

#include <optional>
#include <vector>

#include "nav/local/open_places.hpp"
#include "nav/local/point_table.hpp"
#include "nav/rule/box.hpp"
#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

/// Work and memory depend on how many places are taken, never on the floor's size. It reuses its
/// memory. The order is total: by effort, then y, then x.
class Flood {
 public:
  struct Visit {
    Point at;
    Cost cost = 0;  ///< Its time alone.
    Cost toll = 0;  ///< What the rule's weights add on the way.
    Cost effort() const { return cost + toll; }
  };

  /// The body need not fit at `from`. The rule's obstacles and weights must outlive the calls to
  /// `next`. From a forbidden place it goes on by the shortest ways out, and gives none of those.
  void start(const StepRule& rule, Point from, Cost range = no_cost_limit);
  /// `from` first. Unset when nothing is left within range.
  std::optional<Visit> next();
  /// The next whose cost is within a range. A flood that has no range of its own gives no place
  /// here that it would rather get to by a longer walk.
  std::optional<Visit> next_within(Cost range);
  /// Whether that has left any out.
  bool passed_range() const { return passed_range_; }
  /// Replaces `points` by a cheapest walk to a place that `next` has given, `from` first.
  void trace(Point to, std::vector<Point>& points) const;

  /// `start` in two parts, for several starts with costs of their own. One may be added at any
  /// time, and the places that it makes cheaper are then visited again.
  void clear(const StepRule& rule, Cost range = no_cost_limit);
  void add_start(Visit start);

  /// Turns it into an A* search, if called before `next`: the order is then by `bound`. No terrain
  /// that the body can stand on costs less than `cheapest`.
  void aim(const Box& box, Cost cheapest);
  /// The least that it can cost to get from a place into the box aimed at.
  Cost estimate(Point at) const { return cheapest_ * metric_.length(at, aim_); }
  Cost bound(const Visit& visit) const { return visit.effort() + estimate(visit.at); }
  /// The effort of the best walk to the place so far, or `no_cost_limit`.
  Cost found(Point at) const {
    const Node* node = nodes_.find(at);
    return node != nullptr ? node->effort : no_cost_limit;
  }
  bool has_reached(Point at) const { return found(at) != no_cost_limit; }
  /// The places that it has ever visited.
  std::int64_t work() const { return work_; }

 private:
  static constexpr std::int32_t unknown = -1;
  static constexpr std::int32_t unfit = 0;

  struct Node {
    Cost effort = no_cost_limit;
    std::int32_t terrain_cost : 24 = unknown;
    std::uint32_t stops : 8 = 0;  ///< As `StepRule::stops`.
    SmallPoint parent{};          ///< A start is its own.
  };
  /// Apart from the nodes, so that a flood with no weights pays nothing for them.
  struct Tolls {
    Cost own = unknown;
    Cost paid = 0;
  };

  Cost effort_of(const OpenPlace& open) const {
    return open.bound() - (cheapest_ * open.length_left());
  }
  bool offer(Node& node, const Visit& visit, Point parent);
  std::optional<Visit> take();
  template <bool Edged>
  Node& look_at(Point at);
  template <bool Weighed>
  void expand(const Visit& visit);
  template <bool Weighed, bool Edged>
  void offer_moves(const Visit& visit);
  void offer_weighed(Node& node, const Visit& from, Point move);
  void find_ways_out();

  std::optional<StepRule> rule_;
  Cost range_ = 0;
  Metric metric_{Movement::octile};
  Box aim_{};
  Cost cheapest_ = 0;
  std::int64_t work_ = 0;
  bool passed_range_ = false;
  std::optional<Point> forbidden_start_;  // Until it has been given.
  PointTable<Node> nodes_;
  PointTable<Tolls> tolls_;
  OpenPlaces open_;
};

}  // namespace denizen::nav
