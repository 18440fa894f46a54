// Timers in the order that they are due.
#pragma once

#include <cstdint>
#include <vector>

#include "core/units.hpp"

namespace denizen::motion {

/// The order of work within one instant.
enum class Phase : std::uint8_t {
  arrive,  ///< Steps and climbs end.
  hour,
  pack,
  decide,  ///< Goals are chosen for the bodies whose goals the host waits for.
  act,     ///< Steps and climbs begin, but only once time goes on, so zero time moves nobody.
};

/// Bodies and packs derive from this, so each has at most one thing due.
struct Timer {
  static constexpr std::uint32_t unlisted = ~0U;

  GameTime due = never;
  std::uint32_t key = 0;          ///< Its id, which breaks ties.
  std::uint32_t slot = unlisted;  ///< Where the agenda keeps it.
  Phase phase = Phase::act;
  bool sorted = false;  ///< It is in the heap.
};

/// Ordered by time, phase and key, so the order never depends on how it was filled.
class TimerHeap {
 public:
  /// Adds it, or moves it after a change.
  void place(Timer& timer);
  void erase(Timer& timer);
  Timer* first() const { return heap_.empty() ? nullptr : heap_.front().timer; }
  /// In a copy: replaces each timer by `twin(Timer*)`.
  template <class Twin>
  void repoint(const Twin& twin) {
    for (Entry& entry : heap_) entry.timer = twin(entry.timer);
  }

 private:
  struct Entry {
    GameTime due;
    std::uint64_t rank;
    Timer* timer;
    // With no branch, as ties are too common to predict.
    bool before(const Entry& other) const {
      return due.count() - static_cast<int>(rank < other.rank) < other.due.count();
    }
  };

  void sift(std::size_t slot, Entry entry);
  void put(std::size_t slot, const Entry& entry);

  std::vector<Entry> heap_;
};

}  // namespace denizen::motion
