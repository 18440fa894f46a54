// The part of a World's state that minds work on: who is there and who is hunted.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "mind/roster.hpp"
#include "motion/state.hpp"

namespace denizen::mind {

struct TrailEntry {
  map::Mouth mouth;  ///< Unset when there was no way.
  Place from;
  Place to;
  GameTime arrived{};
};

/// Where a horde's far-off hunters take their quarry to be. It moves seldom, and each move is known
/// a while before, so that the field that they share can be worked out a little in each frame.
struct Beacon {
  Area now;
  Area next;
  GameTime moves_at{};
};

/// A party member, or another body that some monster has been set on.
struct Quarry {
  Actor* body = nullptr;
  std::vector<TrailEntry> trail{};           ///< Oldest first.
  std::uint32_t crossings = 0;               ///< Ever made, which is the number of the last.
  std::optional<std::vector<Point>> seen{};  ///< The host's own sight, sorted.
  bool awaits_seen = false;  ///< It has changed floor, and the host may yet say what it sees there.
  Area last_told;            ///< Where it was at the latest alert.
  Beacon beacon;

  // Derived.
  int hunters = 0;
  std::vector<map::Physique> horde{};  ///< A hint of which fields are worth preparing.
};

struct State : motion::State {
  using motion::State::State;

  Roster roster;
  std::uint32_t last_id = 0;
  std::vector<Actor*> party;
  std::map<BodyId, Quarry> quarries;
  /// Those that have just noticed something, until their pack mates have been told.
  std::vector<Actor*> roused;

  bool sight_awaited = false;  ///< Set whenever a quarry `awaits_seen`.

  // Derived from the kinds and rules.
  std::vector<std::int64_t> squared_sight;  ///< By kind, in squares.
  int farthest_sight = 0;

  std::vector<Actor*> found;  ///< Scratch.

  Quarry* find_quarry(BodyId id) {
    const auto entry = quarries.find(id);
    return entry == quarries.end() ? nullptr : &entry->second;
  }
};

}  // namespace denizen::mind
