// Where a body goes when an update has left no room for it where it was.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "world/state.hpp"

namespace denizen::world {

/// It keeps what it learns of a floor, so make another after terrain or furniture has changed.
class NearestPlace {
 public:
  explicit NearestPlace(const State& state) : state_(&state) {}

  /// Of the places on that floor that suit, the nearest to `from` in a straight line, and then the
  /// one with the lowest y and x. Those from which a way or the entrance can be walked to come
  /// before all others. `from` may be off the floor.
  std::optional<Place> find(const Actor& actor, Place from,
                            const std::function<bool(Place)>& suits);

 private:
  const std::vector<bool>& joined(int floor, const map::Physique& walker);

  const State* state_;
  std::map<std::tuple<int, Size, bool>, std::vector<bool>> joined_;
};

}  // namespace denizen::world
