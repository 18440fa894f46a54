// The hourly roll, and bringing a pack in unseen.
#pragma once

#include <span>

#include "packs/state.hpp"

namespace denizen::packs {

/// Sets the clock's timer, after it has started or stopped or the rules have changed.
void wind_clock(State& state);
void set_clock_running(State& state, bool running);

/// Counts the hour and rolls for every floor. Those with a chance above 0 have been surveyed.
void strike_hour(State& state);

struct Arrival {
  PackId pack = PackId::none;
  RollLoss loss = RollLoss::none;
};

/// Brings in a pack of just these kinds on a surveyed floor.
Arrival bring_pack(State& state, int floor, std::span<const int> kinds);

}  // namespace denizen::packs
