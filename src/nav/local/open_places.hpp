// The places that a flood has yet to take, in its order.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "nav/rule/box.hpp"

namespace denizen::nav {

/// The order is by bound, then by the length that is left to go, and then by y and x.
class OpenPlace {
 public:
  OpenPlace(Cost bound, Cost length_left, Point at)
      : bound_(bound), rest_((length_left << 30U) | ((at.y + bias) << 15U) | (at.x + bias)) {}

  Cost bound() const { return bound_; }
  Cost length_left() const { return rest_ >> 30U; }
  Point at() const {
    return {static_cast<int>(rest_ & 0x7FFF) - bias,
            static_cast<int>((rest_ >> 15U) & 0x7FFF) - bias};
  }
  /// With no branch to mispredict.
  bool operator<(const OpenPlace& other) const {
    return bound_ < other.bound_ + (rest_ < other.rest_ ? 1 : 0);
  }

 private:
  static constexpr int bias = limits::floor_side / 2;
  static_assert(limits::floor_side + (2 * bias) <= 1 << 15U &&
                straight_length * 2 * limits::floor_side < Cost{1} << 33U);

  Cost bound_;
  std::int64_t rest_;
};

/// A binary heap. The standard one branches on each comparison, which is slower.
class OpenPlaces {
 public:
  const std::vector<OpenPlace>& all() const { return heap_; }
  void clear() { heap_.clear(); }

  void push(const OpenPlace& place) {
    heap_.push_back(place);
    rise(heap_.size() - 1, place);
  }
  OpenPlace pop() {
    const OpenPlace first = heap_.front();
    const std::size_t last = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = (2 * hole) + 1) {
      child += heap_[child + 1] < heap_[child] ? 1 : 0;
      heap_[std::exchange(hole, child)] = heap_[child];
    }
    rise(hole, heap_[last]);
    heap_.pop_back();
    return first;
  }

 private:
  void rise(std::size_t hole, OpenPlace place) {
    for (; hole > 0 && place < heap_[(hole - 1) / 2]; hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = place;
  }

  std::vector<OpenPlace> heap_;
};

}  // namespace denizen::nav
