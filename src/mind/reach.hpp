// The places from which a hunter could strike or shoot at a body.
#pragma once

#include "mind/state.hpp"
#include "nav/rule/box.hpp"

namespace denizen::mind {

class Reach {
 public:
  Reach(const State& state, const Actor& hunter, const Actor& enemy);

  const Actor& enemy() const { return *enemy_; }
  /// No other place is in reach.
  const nav::Box& box() const { return box_; }
  bool includes(Point place) const;
  /// By how many steps a place is too near for one that keeps a range.
  int shortfall(Point place) const;
  /// Whether a place is in reach, and no worse than its own.
  bool suits(Point place) const {
    return includes(place) && shortfall(place) <= shortfall(hunter_->at.point());
  }

 private:
  const State* state_;
  const Actor* hunter_;
  const Actor* enemy_;
  std::optional<StepRange> range_;
  nav::Box box_;
};

}  // namespace denizen::mind
