// Places in order of their cost from a start, for work near one body.
#pragma once

#include <optional>
#include <vector>

#include "nav/point_table.hpp"
#include "nav/step_rule.hpp"

namespace denizen::nav {

/// Work and memory depend on how many places are taken, never on the floor's size. It reuses its
/// memory. The order is total: by cost, then y, then x.
class Flood {
 public:
  struct Visit {
    Point at;
    Cost cost = 0;
  };

  /// The body need not fit at `from`. The rule's obstacles must outlive the calls to `next`.
  void start(const StepRule& rule, Point from, Cost range = no_cost_limit);
  /// `from` first. Unset when nothing is left within range.
  std::optional<Visit> next();
  /// Replaces `points` by a cheapest walk to a place that `next` has given, `from` first.
  void trace(Point to, std::vector<Point>& points) const;

 private:
  struct Node {
    Cost cost = no_cost_limit;
    Point parent{};
  };
  void expand(Visit visit);

  std::optional<StepRule> rule_;
  Cost range_ = 0;
  PointTable<Node> nodes_;
  std::vector<Visit> open_;
};

}  // namespace denizen::nav
