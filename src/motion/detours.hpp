// The cheapest walk with bodies as obstacles, at about the price of one without.
#pragma once

#include <memory>
#include <span>

#include "motion/state.hpp"

namespace denizen::motion {

/// The fast searches know only the grid. So when bodies are in the way of a long walk, it builds
/// them into a copy of the map, which it keeps and mends. No answer depends on what is kept.
class Detours {
 public:
  Detours();
  ~Detours();

  /// As `Navigator::find` for the mover among `bodies`, which blocks no square that is unclaimed.
  /// It gives the whole walk: only a flight is cut short by the range.
  void find(const State& state, const Mover& mover, const nav::Obstacles& bodies,
            std::span<const Goal> goals, Cost range, nav::Walk& walk);
  /// For when floors or ways come or go.
  void forget();

 private:
  class Copy;
  std::unique_ptr<Copy> copy_;
};

}  // namespace denizen::motion
