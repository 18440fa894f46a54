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
  /// and later `next(Timer*, bool again)` are hints of those that will be due shortly after.
  template <class Soon, class Next>
  Timer* first(GameTime until, const Soon& soon, const Next& next) {
    for (;;) {
      Timer* timer = heap_.first();
      const bool is_due = timer != nullptr && timer->due <= until;
      const std::int64_t slice = slice_of(is_due ? timer->due : until);
      if (slice <= sorted_to_) return is_due ? timer : nullptr;
      const std::int64_t filled = next_filled();
      if (filled > slice || filled >= sorted_to_ + slices) {
        sorted_to_ = slice;
        continue;
      }
      // A few stay in the processor's cache.
      const bool hints = links_.size() > few;
      if (hints) each_in(filled, [&](const Timer* due) { next(due, false); });
      if (links_.size() > many) each_in(filled, [&](const Timer* due) { next(due, true); });
      sort(filled);
      if (hints) each_in(next_filled(), soon);
    }
  }

  /// In a copy: replaces each timer by `twin(Timer*)`.
  template <class Twin>
  void repoint(const Twin& twin) {
    heap_.repoint(twin);
    for (Link& link : links_) {
      if (link.timer != nullptr) link.timer = twin(link.timer);
    }
  }

 private:
  static constexpr std::int64_t slices = 2048;
  static constexpr std::size_t few = 256;
  static constexpr std::size_t many = 16384;
  static constexpr std::int64_t slice_of(GameTime time) { return time.count() >> 10U; }

  struct Link {
    Timer* timer = nullptr;  ///< Null once it has been set again.
    std::uint32_t next = 0;
  };

  template <class Visit>
  void each_in(std::int64_t slice, const Visit& visit) const {
    for (std::uint32_t link = heads_[slice % slices]; link != 0; link = links_[link].next) {
      if (links_[link].timer != nullptr) visit(links_[link].timer);
    }
  }
  void add_to_ring(Timer& timer);
  std::int64_t next_filled() const;
  void sort(std::int64_t next);

  TimerHeap heap_;
  std::int64_t sorted_to_ = 0;  // The ring holds only later slices.
  std::array<std::uint32_t, slices> heads_{};
  std::array<std::uint64_t, slices / 64> filled_{};
  std::int64_t last_filled_ = 0;  // No later slice is.
  std::vector<Link> links_{1};    // Link 0 ends a list.
  std::uint32_t spare_ = 0;
};

}  // namespace denizen::motion
