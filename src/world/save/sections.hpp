// The sections of a save. Each function writes its section or, into a new State, reads it.
#pragma once

#include "world/save/archive.hpp"
#include "world/state.hpp"

namespace denizen::world {

/// The indices of the floors and ways that play has removed.
void transfer_gaps(Archive& archive, State& state);
void transfer_factions(Archive& archive, State& state);
/// What the dungeon was, and what has been added to it or changed. A reader sets `state.retuned`.
void transfer_dungeon(Archive& archive, State& state);
void transfer_clock(Archive& archive, State& state);
void transfer_packs(Archive& archive, State& state);
void transfer_bodies(Archive& archive, State& state);
void transfer_shafts(Archive& archive, State& state);
void transfer_trails(Archive& archive, State& state);
/// Those that the next advance would publish.
void transfer_events(Archive& archive, State& state);
/// The placed bodies that play has removed, so that an update does not bring them back.
void transfer_departed(Archive& archive, State& state);
/// For a save that lacks that section.
void infer_departed(Archive& archive, State& state);

/// Which values play set, and which bodies the dungeon placed.
void transfer_set_in_play(Archive& archive, State& state);
/// For a save that lacks that section: all that differs from today's dungeon.
void infer_set_in_play(Archive& archive, State& state);
/// A writer needs the legs shown. A reader leaves them in `state.shown`, for `take_up_legs`.
void transfer_legs(Archive& archive, State& state);
/// Unless the game `resumes` in the dungeon that it was saved in, the packs walk on step by step.
void take_up_legs(State& state, bool resumes, Update* update);

/// Once all are read: checks that they agree with each other, and rebuilds what is derived.
void link_up(Archive& archive, State& state);

/// Calls `visit(floor)` for each floor that the save has, in the save's order. It is given -1 for
/// one that an adapting load finds gone.
template <class Visit>
void each_floor(const Archive& archive, const State& state, const Visit& visit) {
  const int count = archive.reading() ? static_cast<int>(archive.numbering.floors.size())
                                      : state.map.floor_count();
  for (int i = 0; i < count && archive.ok(); ++i) {
    if (archive.reading() ? archive.numbering.is_floor_gap(i) : !state.map.has_floor(i)) continue;
    visit(archive.reading() ? archive.numbering.floors[i] : i);
  }
}

/// Puts it back on the agenda when read.
void transfer_timer(Archive& archive, State& state, motion::Timer& timer, motion::Phase phase);

}  // namespace denizen::world
