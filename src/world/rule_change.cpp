// The call of World that changes rules in play. A timer that is running then ends when it would
// have if the new rule had held when it started, or now if that is past.
#include <algorithm>

#include "core/try.hpp"
#include "map/validate.hpp"
#include "motion/climbing.hpp"
#include "packs/legs.hpp"
#include "world/loop.hpp"
#include "world/retune.hpp"

namespace denizen {
namespace {

using world::State;

void retime_provocations(State& state, GameTime longer) {
  state.roster.each([&](mind::Actor& actor) {
    GameTime& until = actor.mind.provoked_until;
    if (until > state.now) until = std::max(state.now, until + longer);
  });
}

void retime_pack_waits(State& state, GameTime longer) {
  for (auto& entry : state.groups) {
    packs::Group& group = entry.second;
    if (group.waits && group.due != never)
      state.agenda.set(group, std::max(state.now, group.due + longer), motion::Phase::pack);
  }
}

}  // namespace

Result<> World::set_rules(const Rules& rules) {
  DENIZEN_TRY(map::check_rules(rules));
  State& state = *state_;
  packs::wake_all_floors(state);
  const Rules old = state.rules();
  state.map.set_rules(rules);
  // The host hands back the rules that it leaves alone too.
  for (int rule = 0; rule < std::ssize(rule_table()); ++rule) {
    const std::string_view name = rule_table()[rule].name;
    if (*get_rule(rules, name) != *get_rule(old, name)) state.set_in_play.mark("rules", rule);
  }
  const bool reach_changes =
      rules.cut_corners != old.cut_corners || rules.diagonal_reach != old.diagonal_reach;
  for (int floor = 0; reach_changes && floor < floor_count(); ++floor) {
    if (!state.map.has_floor(floor)) continue;
    ++state.floors[floor].edits;
    state.sight_changes.push_back({{floor}, floor_size(floor)});
  }
  if (reach_changes) state.aims.keep_to(0);
  if (world::with_spawn_rules(old, rules) != old) {
    for (packs::PackFloor& floor : state.pack_floors) {
      floor.surveyed = false;
      floor.spawn_points = floor.room_middles = {};
    }
    world::survey_wandering_floors(state);
  }
  retime_provocations(state, seconds(rules.provoked_s) - seconds(old.provoked_s));
  retime_pack_waits(state, seconds(rules.pack_wait_s) - seconds(old.pack_wait_s));
  for (mind::Actor* member : state.party) motion::retime_party_climb(state, *member, old);
  world::apply_rules(state);
  world::settle(state);
  return {};
}

}  // namespace denizen
