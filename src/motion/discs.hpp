// Bodies as a physics engine has them: discs of their width. Lengths are in millimetres.
#pragma once

#include <array>
#include <span>

#include "motion/state.hpp"
#include "motion/vec.hpp"

namespace denizen::motion {

/// The gap that a velocity leaves to a wall or a body, so that a host never has to stop it.
inline constexpr double skin = 20;
/// Bodies with no more between them than this touch.
inline constexpr double touching = 50;
/// The gap that a body would like to leave as it goes by another.
inline constexpr double elbow_room = 120;

inline double radius_of(const Mover& mover) { return mover.physique.width / 2.0; }
/// Of a body that is on its floor, in mid-step too.
Vec centre_of(const State& state, const Mover& mover);
inline Vec centre_of(const State& state, const Area& area) {
  const double half = static_cast<double>(state.map.square()) / 2;
  return Vec{(2.0 * area.at.x) + area.size.w, (2.0 * area.at.y) + area.size.h} * half;
}
/// What others may expect of it.
Vec expected_velocity(const State& state, const Mover& mover);
/// The same, but a party member that has only just stopped, or been stopped, still has its last.
Vec recent_velocity(const State& state, const Mover& mover);
/// Whether the host is to let the two through each other.
bool may_pass(const State& state, const Mover& one, const Mover& other);

struct Neighbour {
  Mover* mover = nullptr;
  Vec offset;      ///< Of its centre.
  double gap = 0;  ///< Between the discs.

  /// Toward it. Of two on one spot, the ids say which is east of which.
  Vec normal(const Mover& self) const {
    return offset != Vec{} ? offset.unit() : Vec{mover->key > self.key ? 1.0 : -1.0, 0};
  }
};

/// The nearest bodies that block and are within `range` of a disc, by gap and then id.
class Neighbours {
 public:
  static constexpr std::size_t most = 12;

  Neighbours(const State& state, const Mover& self, Vec centre, double range);

  const Neighbour* begin() const { return found_.data(); }
  const Neighbour* end() const { return found_.data() + count_; }

 private:
  void offer(const Neighbour& neighbour);

  std::array<Neighbour, most> found_;
  std::size_t count_ = 0;
};

}  // namespace denizen::motion
