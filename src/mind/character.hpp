// What only some monsters have: traits of their own, a leader, a patrol, a suspicion.
#pragma once

#include <denizen/body.hpp>
#include <optional>
#include <vector>

#include "map/map.hpp"

namespace denizen::mind {

/// A monster's traits, its kind's and the rules, worked out.
struct Temper {
  Millimetres sight = 0;
  Millimetres dark_sight = 0;
  std::int64_t squared_sight = 0;  ///< In squares, by the greater of those.
  int reach = 0;                   ///< The same along one axis.
  std::optional<double> cone{};    ///< The cosine of half its field of view, if that is not all.
  GameTime notice{};
  std::int64_t hearing = 0;  ///< In thousandths.
  map::FactionId faction = map::Factions::monsters;
  int heel = 0;
  std::optional<Millimetres> leash{};
  std::optional<StepRange> keep_range{};
  GameTime patrol_wait{};
  Stance stance = Stance::aggressive;
};

struct Patrol {
  int floor = 0;
  std::vector<Point> points{};
  std::uint32_t next = 0;
  GameTime waiting_since = never;
};

/// Where a monster last saw an enemy.
struct LastSeen {
  BodyId who = BodyId::none;
  Area area{};
};

struct Character {
  Traits traits;
  Temper temper;  ///< Derived.

  BodyId leader = BodyId::none;
  bool with_party = false;  ///< With no `leader` of its own, it follows the first member.
  Patrol patrol;

  std::optional<Goal> goal;  ///< Where the host has sent it.
  bool goal_lapses = false;  ///< That was in the present hunt or flight.
  bool bidden = false;       ///< The host has set it on its quarry, whatever its stance.

  BodyId watched = BodyId::none;    ///< Whom it suspects, flees or hides from.
  std::vector<LastSeen> sightings;  ///< Of this hunt or flight, on any floor, by id.
  GameTime suspicion{};             ///< As it stood at `suspicion_at`.
  GameTime suspicion_at{};
  bool cornered = false;
  bool cut_off = false;  ///< It fights an enemy that keeps it from its leader, whatever its leash.
  std::uint32_t answered =
      0;                 ///< A digest of where its leader's enemies were when it last went for one.
  Millimetres fled = 0;  ///< In this flight.
};

}  // namespace denizen::mind
