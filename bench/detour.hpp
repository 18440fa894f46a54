// DetourCrowd, the peer for crowds, on a navmesh that Recast makes of the same level.
#pragma once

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

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace denizen::bench
