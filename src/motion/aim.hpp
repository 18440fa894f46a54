// The point at which a host-driven body should walk, so that it does not follow the grid's stairs.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "motion/state.hpp"
#include "motion/straight_walk.hpp"

namespace denizen::motion {

/// Where the host has last said that it is.
Spot spot_of(const StraightWalk& walk, const Mover& mover);
/// The same, but off any wall that it grazes.
Spot clear_spot_of(const StraightWalk& walk, const Mover& mover);

/// It keeps what it has worked out for each body until the body has another place or route, or the
/// floor changes. No answer depends on what is kept.
class Aims {
 public:
  /// A course looks only a little way along the route, since long lines are what an aim costs.
  enum class Range : std::uint8_t { nearby, whole };

  /// For a standing body with a step to take: the farthest place of its route to which it can walk
  /// straight. If it is so far off its own place that there is none, it is that place.
  Position of(const State& state, const Mover& mover, Range range);

  /// Forgets everything once it holds far more than that many bodies.
  void keep_to(std::size_t bodies);

 private:
  struct Stop {
    Point place;
    Cost dearest = 0;  ///< Of the route up to here.
  };
  struct Kept {
    // What it was worked out for.
    Place at;
    map::Physique physique;
    std::uint64_t revision = 0;
    std::string steps;
    std::optional<Goal> field;
    bool weighed = false;

    std::vector<Stop> stops;   ///< Its place, and its route as far as it can walk from there.
    std::vector<Snag> blinds;  ///< What has hidden a stop so far.
    std::size_t listed = 0;  ///< The stop, if any, to which nothing but `snags` can be in the way.
    std::vector<Snag> snags;
  };

  static void survey(const State& state, const StraightWalk& walk, Kept& kept, Range range);
  static bool is_clear(const StraightWalk& walk, Kept& kept, Spot from, std::size_t stop);
  void find_bystanders(const State& state, const Mover& mover, const StraightWalk& walk,
                       const Kept& kept, Spot from);

  std::array<std::unordered_map<BodyId, Kept>, 2> kept_;  // By range.
  std::vector<Snag> bystanders_;
};

/// For a hunter that is next to its quarry, whose centre is at `target`: where to walk to get
/// within `reach` of that. It is where it stands once it has, and unset if a wall keeps it from
/// that.
std::optional<Position> closing_aim(const State& state, const Mover& mover, Point target,
                                    Millimetres reach);

/// For an engaged hunter that its host has put on one with a better right to the place: the next
/// place of a short walk to free floor, if there is any.
std::optional<Place> step_off(const State& state, const Mover& mover);

/// Whether a centre is between a hunter's place and its quarry.
bool is_between(const State& state, const Mover& mover, Point centre_mm);
/// Whether it also keeps that place there.
bool is_leaning_in(const State& state, const Mover& mover, Point centre_mm);

}  // namespace denizen::motion
