// What layers do to a body's errand. The step rule has its weights, so searches need nothing here.
#pragma once

#include "core/bit_grid.hpp"
#include "motion/state.hpp"

namespace denizen::motion {

/// Whether any place of its floor may have a toll or a gain for it.
inline bool is_swayable(const State& state, const Mover& mover) {
  return mover.weighs && state.rule_for(mover).weights() != nullptr;
}
/// Whether it stands in what it never steps into.
inline bool must_get_out(const State& state, const Mover& mover) {
  return mover.weighs && state.rule_for(mover).shuns(mover.at.point());
}
/// Whether another place that meets the same goal may suit it better than its own.
bool may_do_better(const State& state, const Mover& mover);

/// For one that stands in what it avoids: the walk to a place near by that it avoids less, round
/// those who stand in the way. It is empty if there is none, and valid until the next search.
std::span<const Point> walk_to_clear_place(State& state, const Mover& mover);
/// For one that must get out, and is blocked: takes that walk first. False if there is none.
bool plan_way_out(State& state, Mover& mover);

/// For one whose layers have changed: it chooses its place and its route anew.
void reconsider(State& state, Mover& mover);

/// Gives a body other weights for as long as it lives, which is while one call plans for it.
class LentWeights {
 public:
  LentWeights(State& state, Mover& mover, nav::Weights weights);
  LentWeights(const LentWeights&) = delete;
  LentWeights& operator=(const LentWeights&) = delete;
  ~LentWeights();

 private:
  State& state_;
  Mover& mover_;
  std::optional<nav::Weights> own_;
};

/// An edit of a layer, as something to hold many bodies against.
class LayerNews {
 public:
  LayerNews(const State& state, const map::LayerChange& change);

  /// For one that avoids or seeks the layer: whether its place or its route may now be another.
  bool concerns(const Mover& mover) const;
  /// The same for one whose goal is to be on the layer.
  bool concerns_goal_of(const Mover& mover) const;

 private:
  /// Some squares, at a cost that depends on how far apart they are and not on the floor's size.
  class Marks {
   public:
    explicit Marks(std::span<const Point> squares);
    bool any() const { return !squares_.empty(); }
    bool in(const nav::Box& box) const;
    /// Whether a walk by way of one of them could be shorter than that.
    bool on_the_way(nav::Metric metric, const Mover& mover, const nav::Box& to, Cost length) const;

   private:
    std::span<const Point> squares_;
    nav::Box box_{{0, 0}, {-1, -1}};
    BitGrid bits_;
  };

  bool on_route(const Marks& marks, const Mover& mover) const;
  bool offers_better(const Marks& marks, const Mover& mover, const nav::Box& to) const;

  const State& state_;
  int layer_;
  Marks raised_;
  Marks lowered_;
};

}  // namespace denizen::motion
