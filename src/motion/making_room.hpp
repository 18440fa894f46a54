// Where the allies go that a turn move ends on.
#pragma once

#include <functional>
#include <vector>

#include "motion/state.hpp"

namespace denizen::motion {

/// What a turn move does about a body that blocks.
enum class Meeting : std::uint8_t {
  avoids,
  bumps,   ///< It plans as if the body were not there, and stops in front of it.
  passes,  ///< It goes through, and the body takes a step if it ends there.
  leads,   ///< The same, but the body squeezes past rather than trap it.
};
using Meetings = std::function<Meeting(const Mover&)>;

/// Those with a claim on the area beyond its own squares: those that stand first, and then by id.
std::vector<const Mover*> claimants(const State& state, const Mover& mover, const Area& area);

struct Displaced {
  BodyId who = BodyId::none;
  Place from;
  Place to;  ///< The same for one that was only stepping there.
};

/// Finds a place one step off for each ally at `end`, and for those that they push in turn. They go
/// against the mover's `heading` if they can. Gives an ally that has no place, or none.
BodyId make_room(const State& state, const Mover& mover, const Meetings& meetings, Point end,
                 Point heading, std::vector<Displaced>& displaced);

}  // namespace denizen::motion
