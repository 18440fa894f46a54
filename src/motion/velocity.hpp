// The last layer of steering: a frame's velocity, which follows the course and touches nothing.
#pragma once

#include "motion/discs.hpp"

namespace denizen::motion {

/// Half-planes of velocities, as in optimal reciprocal collision avoidance (van den Berg and
/// others). The earlier ones matter more.
class Limits {
 public:
  /// A velocity may have at most that much along the unit `normal`.
  void add(Vec normal, double most) {
    if (count_ < limits_.size()) limits_[count_++] = {normal, most};
  }
  /// The nearest to `wish` within them. One that cannot hold with those before it is left out.
  Vec nearest(Vec wish);

 private:
  struct Limit {
    Vec normal;
    double most = 0;
  };
  std::array<Limit, 8 + (2 * Neighbours::most)> limits_;
  std::size_t count_ = 0;
};

/// What keeps a body that wants that velocity off walls, shut doors and other bodies until the next
/// frame. Standing still is always within them.
Limits limits_of(const State& state, const Mover& mover, Vec centre, Vec wish,
                 const Neighbours& near);

/// The direction that its course has turned to by now. It is shorter than 1 in a sharp turn.
Vec heading_now(const State& state, const Course& course, Vec centre);

inline bool is_steered(const Mover& mover) {
  return mover.driver == Driver::host && mover.doing() == Doing::standing && mover.blocks();
}

/// Where its route has it go now, which is its own place if it is to stand.
Point next_place(const State& state, const Mover& mover);

/// Whether its next step is a diagonal that cannot be taken as two straight ones.
bool steps_between(const State& state, const Mover& mover);
/// Whether a centre is on that place only in passing the corner of such a step. No frame lands on
/// the very corner, and the step cannot be finished from beside it.
bool clips_corner(const State& state, const Mover& mover, Place place, Point centre_mm);

double speed_mps_on(const State& state, const Mover& mover, Point place);

/// In metres a second. It adds to `passing` those that the host should let it through.
Position velocity_of(const State& state, const Mover& mover, std::vector<BodyId>& passing);

}  // namespace denizen::motion
