// What is due when. A body or pack with nothing due costs nothing.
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
  std::uint32_t key = 0;  ///< Its id, which breaks ties.
  std::uint32_t slot = unlisted;
  Phase phase = Phase::act;
};

/// Ordered by time, phase and key, so the order never depends on how it was filled.
class Agenda {
 public:
  /// Replaces what the timer had due. `never` takes it off.
  void set(Timer& timer, GameTime due, Phase phase);
  void cancel(Timer& timer) { set(timer, never, Phase::act); }
  /// It stays listed until it is set again.
  Timer* first() const { return heap_.empty() ? nullptr : heap_.front().timer; }

 private:
  struct Entry {
    GameTime due;
    std::uint64_t rank;
    Timer* timer;
    bool before(const Entry& other) const {
      return due != other.due ? due < other.due : rank < other.rank;
    }
  };

  void sift(std::size_t slot, const Entry& entry);
  void put(std::size_t slot, const Entry& entry);

  std::vector<Entry> heap_;
};

}  // namespace denizen::motion
