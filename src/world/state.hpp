// All that a World holds, and the checks that its calls share.
#pragma once

#include <denizen/world.hpp>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "map/lookout.hpp"
#include "motion/detours.hpp"
#include "packs/state.hpp"
#include "world/set_in_play.hpp"

namespace denizen::world {

using mind::Actor;

/// Of one of the dungeon's own floors.
struct Fingerprint {
  std::uint64_t shape = 0;  ///< Where bodies can be at all. A save suits only the same shape.
  std::uint64_t glyphs = 0;
};

struct State : packs::State {
  /// With the dungeon's floors, ways and kinds, and no bodies, not even furniture.
  explicit State(const Dungeon& source);
  /// Fit only to be assigned the State whose map that is.
  State(Dungeon source, const map::Map& base) : packs::State(base), dungeon(std::move(source)) {}

  Dungeon dungeon;
  std::vector<std::shared_ptr<const FloorDef>> added_floors;  ///< Null for a gap.
  // The ids of placed bodies, as the last load found them.
  std::set<std::string> departed;  ///< Play has removed them.
  std::set<std::string> unplaced;  ///< An update added them, and they have not come in.
  std::vector<std::pair<BodyId, std::string>> unled;  ///< Just placed, with their leaders' names.
  std::vector<Event> published;
  SetInPlay set_in_play;
  // While loading.
  bool loading = false;       ///< Nobody looks about until the whole update has been made.
  bool retuned = false;       ///< The dungeon has changed in more than its settings.
  map::FactionSet regrouped;  ///< The factions that an update has moved a kind to.
  mutable std::vector<Fingerprint> fingerprints;  ///< Filled when first needed.
  mutable Cache<map::Lookout> lookout{map};
  mutable Cache<motion::Detours> detours;
  mutable Cache<std::unique_ptr<World>> rehearsal;  ///< For `preview_turn`.

  int own_floors() const { return static_cast<int>(dungeon.def().floors.size()); }
  int own_ways() const { return static_cast<int>(dungeon.def().ways.size()); }
  /// It is one of the dungeon's own, which may have been removed, or it exists.
  const FloorDef& floor_def(int floor) const {
    return floor < own_floors() ? dungeon.def().floors[floor] : *added_floors[floor - own_floors()];
  }
  double drawn_wandering(int floor) const {
    return floor_def(floor).wandering.value_or(dungeon.def().wandering);
  }
};

/// What a call needs of the body that it names.
enum class Need : std::uint8_t {
  any,
  living,   ///< A living monster or party member.
  walker,   ///< One of those that is not in a shaft.
  monster,  ///< A living monster.
  member,   ///< A living party member.
};
/// Packs that walk unseen on its floor are put on the grid, for as long as the call needs them.
Result<Actor*> find_actor(State& state, BodyId id, Need need = Need::any);

Error no_room(const State& state, std::string_view name, const Area& area);

/// Adds a floor to the map and sets up all that goes with it but its bodies.
Result<int> put_floor(State& state, const FloorDef& def, map::Storey storey);
/// Each takes it off the map, and forgets all that is kept of it. No body is there any more.
void erase_floor(State& state, int floor);
void erase_way(State& state, int way);
/// So that floors and ways which play added leave nothing behind.
void close_last_gaps(State& state);

/// A floor's spawn points and room middles, found when first needed.
void survey(State& state, int floor);
void survey_wandering_floors(State& state);
/// `rules`, but laying spawn points as `other` does.
Rules with_spawn_rules(Rules rules, const Rules& other);
/// Those of the dungeon's own floors, if both lay spawn points alike.
void copy_surveys(const State& from, State& to);
std::vector<Point> spawn_points_of(const State& state, int floor);

}  // namespace denizen::world

namespace denizen {
/// For tests and benchmarks.
world::State& state_of(World& world);
}  // namespace denizen
