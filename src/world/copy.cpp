// The calls of World that copy it. A State is assigned member by member, so a new plain field needs
// nothing here; a new pointer needs a line in `repoint`.
#include <algorithm>

#include "packs/legs.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using motion::Mover;
using motion::Phase;
using world::State;

/// Turns each pointer into the State that was copied to the same thing in this one.
void repoint(State& state) {
  state.roster.each([&](mind::Actor& actor) {
    if (!actor.lifted()) state.list_of(actor)[actor.floor_slot()] = &actor;
  });
  const auto twin = [&](const Mover* theirs) {
    return &mind::actor_of(*state.list_of(*theirs)[theirs->floor_slot()]);
  };
  state.occupancy.repoint(twin);
  state.agenda.repoint([&](const motion::Timer* theirs) -> motion::Timer* {
    if (theirs->phase == Phase::hour) return &state.clock;
    if (theirs->phase == Phase::pack) return state.find_group(PackId{theirs->key});
    return twin(static_cast<const Mover*>(theirs));
  });
  for (auto& shaft : state.shafts) {
    for (motion::Climber& climber : shaft.second) climber.mover = twin(climber.mover);
  }
  for (Mover*& member : state.climbing_party) member = twin(member);
  for (mind::Actor*& member : state.party) member = twin(member);
  for (mind::Actor*& crier : state.roused) crier = twin(crier);
  for (auto& entry : state.quarries) entry.second.body = twin(entry.second.body);
  for (packs::PackFloor& floor : state.pack_floors) {
    for (packs::Group*& group : floor.wanderers) group = state.find_group(group->id());
  }
  // They go by the floors' counts of edits, which may now be those of another game.
  state.rounds.forget();
  for (auto& entry : state.groups) entry.second.hold = {};
  state.found.clear();
  state.candidates.clear();
  state.travellers.clear();
}

std::unique_ptr<State> copy_of(const State& source) {
  auto state = std::make_unique<State>(source.dungeon, source.map);
  *state = source;
  repoint(*state);
  return state;
}

bool lack_the_same_own(const State& a, const State& b) {
  for (int floor = 0; floor < a.own_floors(); ++floor) {
    if (a.map.has_floor(floor) != b.map.has_floor(floor)) return false;
  }
  for (int way = 0; way < a.own_ways(); ++way) {
    if (a.map.has_way(way) != b.map.has_way(way)) return false;
  }
  return true;
}

/// Caches follow edits to a grid by themselves, and assume that all else about the map stays.
bool could_share_caches(const State& a, const State& b) {
  const std::size_t own_ways = a.dungeon.def().ways.size();
  const std::span<const Way> ours = a.map.ways().subspan(own_ways);
  const std::span<const Way> theirs = b.map.ways().subspan(b.dungeon.def().ways.size());
  return &a.dungeon.def() == &b.dungeon.def() && a.added_floors == b.added_floors &&
         lack_the_same_own(a, b) && a.rules() == b.rules() &&
         a.map.kinds().size() == b.map.kinds().size() &&
         a.map.terrains().cost_tables() == b.map.terrains().cost_tables() &&
         std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end());
}

}  // namespace

World World::clone() const {
  packs::hide_legs(*state_);
  return World(copy_of(*state_));
}

void World::restore(const World& other) {
  if (&other == this) return;
  packs::hide_legs(*other.state_);
  if (!could_share_caches(*state_, *other.state_)) {
    state_ = copy_of(*other.state_);
    return;
  }
  *state_ = *other.state_;
  repoint(*state_);
}

}  // namespace denizen
