// The game clock, which counts hours for rolls and clearing and can stop while time goes on.
#pragma once

#include <algorithm>

#include "motion/agenda.hpp"

namespace denizen::packs {

/// Its timer is the next full hour.
struct Clock : motion::Timer {
  bool running = true;
  std::int64_t hour = 0;
  GameTime hour_began{};   ///< As the clock read then.
  GameTime stopped_for{};  ///< In all, up to its last start.
  GameTime stopped_at{};

  GameTime reading(GameTime now) const { return (running ? now : stopped_at) - stopped_for; }
  /// The game time, not before `now`, at which it will read that.
  GameTime when(GameTime wanted, GameTime now) const {
    return running ? std::max(now, wanted + stopped_for) : never;
  }
};

}  // namespace denizen::packs
