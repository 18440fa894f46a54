// The calls of World about a monster's traits, its faction, its leader and its patrol.
#include "core/text.hpp"
#include "core/try.hpp"
#include "map/trait_keys.hpp"
#include "map/validate.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/resolve.hpp"
#include "mind/attention/weights.hpp"
#include "mind/temper.hpp"
#include "motion/placing.hpp"
#include "packs/legs.hpp"
#include "world/loop.hpp"

namespace denizen {

using mind::Actor;
using world::find_actor;
using world::Need;

Result<Traits> World::traits(BodyId who) const {
  const auto found = find_actor(*state_, who, Need::monster);
  DENIZEN_TRY(found);
  return (*found)->character ? (*found)->character->traits : Traits{};
}

Result<> World::set_traits(BodyId who, const Traits& traits) {
  const auto found = find_actor(*state_, who, Need::monster);
  DENIZEN_TRY(found);
  DENIZEN_TRY(map::check_traits(traits, state_->map.factions()));
  DENIZEN_TRY(state_->map.layer_names().check_room_for(traits));
  Traits& own = mind::character_of(*state_, **found).traits;
  map::each_trait_key([&](const auto& key) {
    if (own.*key.member != traits.*key.member) state_->set_in_play.mark(key.name, who);
  });
  const bool reweighed = own.avoids != traits.avoids || own.seeks != traits.seeks;
  own = traits;
  mind::derive_temper(*state_, **found);
  if (reweighed) mind::weigh_again(*state_, **found);
  mind::join_faction(*state_, **found);
  state_->glimpses.push_back((*found)->area());
  return world::rethink(*state_, **found);
}

Result<> World::set_leader(BodyId who, BodyId leader) {
  const auto found = find_actor(*state_, who, Need::monster);
  DENIZEN_TRY(found);
  Actor& monster = **found;
  const auto named =
      leader == BodyId::none ? Result<Actor*>(nullptr) : find_actor(*state_, leader, Need::living);
  DENIZEN_TRY(named);
  if (*named != nullptr && mind::leads(*state_, monster, **named)) {
    return Error{ErrorCode::invalid, "the leaders would make a ring: " + in_quotes((*named)->name) +
                                         (who == leader ? " would follow itself"
                                                        : " follows " + in_quotes(monster.name))};
  }
  state_->set_in_play.mark("leader", who);
  if (*named == nullptr && !monster.is_companion()) return {};
  mind::set_leader(*state_, monster, *named, false);
  return world::rethink(*state_, monster);
}

Result<std::vector<Point>> World::patrol(BodyId who) const {
  const auto found = find_actor(*state_, who, Need::monster);
  DENIZEN_TRY(found);
  return (*found)->character ? (*found)->character->patrol.points : std::vector<Point>{};
}

Result<> World::set_patrol(BodyId who, std::span<const Point> points) {
  const auto found = find_actor(*state_, who, Need::monster);
  DENIZEN_TRY(found);
  Actor& monster = **found;
  const int floor = monster.mind.home.floor;
  DENIZEN_TRY(map::check_patrol(points, state_->map.grid(floor), floor_id(floor)));
  state_->set_in_play.mark("patrol", who);
  mind::character_of(*state_, monster).patrol = {floor, {points.begin(), points.end()}};
  return world::rethink(*state_, monster);
}

std::span<const Faction> World::factions() const { return state_->map.factions().all(); }

Result<> World::set_faction(const Faction& faction) {
  world::State& state = *state_;
  const map::Factions old = state.map.factions();
  DENIZEN_TRY(state.map.define_factions({&faction, 1}));
  state.set_in_play.mark("factions", *state.map.factions().get(faction.id));
  packs::wake_all_floors(state);
  state.roster.each([&](Actor& actor) {
    if (!actor.has_mind()) return;
    const map::Factions::Relations& now = state.map.factions()[actor.faction];
    if (now.hunts == old[actor.faction].hunts && now.flees == old[actor.faction].flees) return;
    motion::wake(state, actor);
  });
  state.sides_changed = true;
  world::settle(state);
  return {};
}

}  // namespace denizen
