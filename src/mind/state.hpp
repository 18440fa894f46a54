// The part of a World's state that minds work on: who is there and who is hunted.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "mind/roster.hpp"
#include "motion/aim.hpp"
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

/// A party member, or another body that some monster has hunted or fled.
struct Quarry {
  Actor* body = nullptr;
  std::vector<TrailEntry> trail{};           ///< Oldest first.
  std::uint32_t crossings = 0;               ///< Ever made, which is the number of the last.
  std::optional<std::vector<Point>> seen{};  ///< The host's own sight, sorted.
  bool awaits_seen = false;  ///< It has changed floor, and the host may yet say what it sees there.
  Area last_told;            ///< Where it was at the latest alert.
  Beacon beacon;
  Millimetres light = 0;           ///< Only a party member carries one.
  std::int64_t visibility = 1000;  ///< In thousandths.

  // Derived.
  int hunters = 0;
  std::vector<map::Physique> horde{};  ///< A hint of which fields are worth preparing.
};

/// A body that waits, filed by where the changes that it waits for happen.
struct Waiter {
  static constexpr int any = -1;
  int floor = any;
  int row = any;  ///< In blocks of squares.
  int column = any;
  BodyId who = BodyId::none;
  auto operator<=>(const Waiter&) const = default;
};

struct State : motion::State {
  using motion::State::State;

  Roster roster;
  std::uint32_t last_id = 0;
  std::vector<Actor*> party;
  std::map<BodyId, Quarry> quarries;
  /// Those that have just noticed something, until their pack mates have been told.
  std::vector<Actor*> roused;

  bool sides_changed = false;  ///< Until every hunt and flight has been reviewed.
  bool sight_awaited = false;  ///< Set whenever a quarry `awaits_seen`.

  /// Where a monster has come, gone or changed sides since the senses last looked.
  std::vector<Area> glimpses;

  // Derived.
  std::vector<Temper> tempers;  ///< By kind.
  // Bounds for a search, on which no result depends. The last two are in thousandths.
  int farthest_sight = 0;
  std::int64_t keenest_hearing = 0;
  std::int64_t most_visibility = 0;
  std::array<std::uint32_t, limits::factions> members{};  ///< The living monsters of each faction.
  map::FactionSet peopled;                                ///< Those that have any.
  std::set<std::pair<BodyId, BodyId>> followers;  ///< Each `leader`, and then its companion.
  std::set<Waiter> waiters;  ///< It may list one that has stopped waiting, or waits elsewhere.

  // Scratch.
  mutable Cache<motion::Aims> aims;
  std::vector<Actor*> found;
  std::vector<Actor*> candidates;

  const Temper& temper_of(const Actor& monster) const {
    return monster.character ? monster.character->temper : tempers[monster.kind];
  }
  const Quarry& quarry_of(const Actor& hunted) const { return quarries.find(hunted.id())->second; }
  Quarry* find_quarry(BodyId id) {
    const auto entry = quarries.find(id);
    return entry == quarries.end() ? nullptr : &entry->second;
  }
};

}  // namespace denizen::mind
