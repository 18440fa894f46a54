// DetourCrowd, the peer for crowds, on a navmesh that Recast makes of the same level.
#pragma once

#include <denizen/world.hpp>
#include <memory>
#include <span>

#include "levels.hpp"

namespace denizen::bench {

class DetourCrowd {
 public:
  DetourCrowd(const Level& level, std::span<const Point> agents);
  ~DetourCrowd();

  /// Every agent heads there.
  void set_target(Point square);
  void update(double s);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

/// Solid walkers of mixed widths on a world's first floor. Each has a navmesh that is eroded for
/// its own radius, in a crowd of its own where the others only stand in, since a crowd has one
/// navmesh.
class DetourWalkers {
 public:
  struct Walker {
    Position from;
    Position to;
    double radius_m = 0;
    double speed_mps = 0;
  };
  DetourWalkers(const World& world, std::span<const Walker> walkers);
  ~DetourWalkers();

  /// For a frame, given where the physics has left each.
  std::vector<Position> velocities(std::span<const Position> positions, double s);

 private:
  std::vector<std::unique_ptr<DetourCrowd::State>> crowds_;
};

}  // namespace denizen::bench
