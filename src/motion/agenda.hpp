// What is due when. A body or pack with nothing due costs nothing.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "motion/timer_heap.hpp"

namespace denizen::motion {

/// What is due in the next two seconds, as most steps are, waits unsorted in a ring of short slices
/// of time. A slice is sorted when its turn comes, so a step costs no more in a large crowd.
class Agenda {
 public:
  /// Replaces what the timer had due. `never` takes it off.
  void set(Timer& timer, GameTime due, Phase phase);
  void cancel(Timer& timer) { set(timer, never, Phase::act); }

  /// The first that is due by then, if any. It stays listed until it is set again. `soon(Timer*)`
  /// is a hint of those that will be due shortly after.
  template <class Soon>
  Timer* first(GameTime until, const Soon& soon) {
    for (;;) {
      Timer* timer = heap_.first();
      const bool is_due = timer != nullptr && timer->due <= until;
      const std::int64_t slice = slice_of(is_due ? timer->due : until);
      if (slice <= sorted_to_) return is_due ? timer : nullptr;
      if (!sort_next(slice)) continue;
      const std::uint32_t ahead = heads_[next_filled() % slices];
      for (std::uint32_t link = ahead; link != 0; link = links_[link].next) {
        if (links_[link].timer != nullptr) soon(links_[link].timer);
      }
    }
  }

 private:
  static constexpr std::int64_t slices = 512;
  static constexpr std::int64_t slice_of(GameTime time) { return time.count() >> 12U; }

  struct Link {
    Timer* timer = nullptr;  ///< Null once it has been set again.
    std::uint32_t next = 0;
  };

  void add_to_ring(Timer& timer);
  std::int64_t next_filled() const;
  bool sort_next(std::int64_t latest);

  TimerHeap heap_;
  std::int64_t sorted_to_ = 0;  // The ring holds only later slices.
  std::array<std::uint32_t, slices> heads_{};
  std::array<std::uint64_t, slices / 64> filled_{};
  std::vector<Link> links_{1};  // Link 0 ends a list.
  std::uint32_t spare_ = 0;
};

}  // namespace denizen::motion
