// The calls of World for turn moves.
#include <algorithm>

#include "core/text.hpp"
#include "core/try.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/sides.hpp"
#include "motion/placing.hpp"
#include "motion/turn_move.hpp"
#include "nav/queries.hpp"
#include "nav/rule/goal.hpp"
#include "world/loop.hpp"
#include "world/moves.hpp"

namespace denizen {
namespace {

using mind::Actor;
using motion::Meeting;
using world::State;

/// Checks what the calls have in common, and gives how the body takes each other.
Result<motion::Meetings> meetings_for(State& state, const Actor& actor, double range,
                                      bool pass_allies, std::vector<BodyId> ignored) {
  DENIZEN_TRY(nav::check_reach("range", range));
  for (const BodyId id : ignored) {
    DENIZEN_TRY(world::find_actor(state, id));
  }
  std::sort(ignored.begin(), ignored.end());
  return motion::Meetings(
      [&state, &actor, pass_allies, ignored = std::move(ignored)](const motion::Mover& other) {
        const auto& body = static_cast<const Actor&>(other);
        // A companion never traps its leader.
        const bool follows = body.is_companion() && mind::leads(state, actor, body);
        if (follows || (pass_allies && mind::are_allies(state, actor, body)))
          return Meeting::passes;
        return std::binary_search(ignored.begin(), ignored.end(), other.id()) ? Meeting::bumps
                                                                              : Meeting::avoids;
      });
}

Result<motion::TurnMove> plan_move(State& state, BodyId who, std::span<const Goal> goals,
                                   double range, const MoveOptions& options) {
  const auto found = world::find_actor(state, who, world::Need::walker);
  DENIZEN_TRY(found);
  const Actor& actor = **found;
  DENIZEN_TRY(nav::check_goals(state.map, goals));
  const auto meetings = meetings_for(state, actor, range, options.pass_allies, options.ignore);
  DENIZEN_TRY(meetings);
  if (std::any_of(goals.begin(), goals.end(),
                  [&](const Goal& goal) { return goal.target.at.floor != actor.at.floor; })) {
    return Error{ErrorCode::invalid, "a turn move stays on one floor, and " +
                                         in_quotes(actor.name) + " is on another than its goal"};
  }
  motion::TurnMove turn =
      motion::plan_turn_move(state, state.detours, actor, *meetings, goals, cost_limit(range));
  if (!options.stop_when_seen) return turn;
  const mind::Sighting sighting = mind::first_sighting(state, actor, turn.move.path.places);
  if (sighting.by == nullptr) return turn;
  motion::stop_turn_move(state, actor, *meetings, sighting.place, turn);
  turn.move.seen_by = sighting.by->id();
  return turn;
}

}  // namespace

Result<Move> World::preview(BodyId who, const Goal& goal, double range,
                            const MoveOptions& options) const {
  return preview(who, {&goal, 1}, range, options);
}

Result<Move> World::preview(BodyId who, std::span<const Goal> goals, double range,
                            const MoveOptions& options) const {
  auto turn = plan_move(*state_, who, goals, range, options);
  DENIZEN_TRY(turn);
  return std::move(turn->move);
}

Result<Move> World::move(BodyId who, const Goal& goal, double range, const MoveOptions& options) {
  return move(who, {&goal, 1}, range, options);
}

Result<Move> World::move(BodyId who, std::span<const Goal> goals, double range,
                         const MoveOptions& options) {
  State& state = *state_;
  auto turn = plan_move(state, who, goals, range, options);
  DENIZEN_TRY(turn);
  for (const motion::Displaced& ally : turn->displaced) {
    Actor& other = *state.roster.find(ally.who);
    world::shift(state, other, {}, [&] { motion::put_down(state, other, ally.to); });
  }
  Actor& actor = *state.roster.find(who);
  world::displace(state, actor, {},
                  [&] { motion::finish_turn_move(state, actor, turn->move.path); });
  return std::move(turn->move);
}

Result<std::vector<Reachable>> World::reachable(BodyId who, double range,
                                                const ReachOptions& options) const {
  const auto found = world::find_actor(*state_, who, world::Need::walker);
  DENIZEN_TRY(found);
  const Actor& actor = **found;
  const auto meetings = meetings_for(*state_, actor, range, options.pass_allies, options.ignore);
  DENIZEN_TRY(meetings);
  auto places = motion::reachable_in_turn(*state_, actor, *meetings, cost_limit(range));
  return options.covered ? nav::squares_covered(places, actor.physique.size) : std::move(places);
}

}  // namespace denizen
