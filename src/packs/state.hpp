// The part of a World's state that packs work on.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mind/state.hpp"
#include "packs/clock.hpp"
#include "packs/rounds.hpp"

namespace denizen::packs {

/// See `tours.hpp`. Those behind the leader may still be on the last round.
struct Tour {
  Round last;
  Round present;  ///< While it waits, from its place to the same.
};

/// Its timer is the next move of its homes or, when all are dead, its clearing.
struct Group : motion::Timer {
  // What a tour reads comes first.
  bool waits = false;  ///< Its timer is the end of its `pack_wait_s`.
  int floor = 0;       ///< Of its route.
  /// Keys the draw of its next walk. It begins at a drawn number, since its id depends on other
  /// floors.
  std::uint32_t walks = 0;
  /// Set while it makes a leg, which began at `head`, or waits off the grid after one.
  GameTime leg_began = never;
  std::optional<Tour> tour;
  Rounds::Hold hold;  ///< A cache, for its tour.

  std::string name;
  int origin = 0;  ///< The floor whose cap it counts toward.
  bool wanderer = false;
  std::vector<BodyId> members;  ///< While it walks, the leader first.
  std::vector<Point> route;     ///< Empty while it waits.
  std::uint32_t head = 0;       ///< Where on the route the leader's home is.
  GameTime last_death{};        ///< As the clock read then.

  PackId id() const { return PackId{key}; }
};

/// A floor as packs see it.
struct PackFloor {
  double wandering = 0;
  std::vector<int> pool;
  std::size_t drawn_pool = 0;  ///< How many of those come from the floor's definition.
  bool pool_listed = false;    ///< By the dungeon, so monsters that are added do not join it.
  bool surveyed = false;       ///< The two lists below are filled in.
  std::vector<Point> spawn_points;
  std::vector<Point> room_middles;
  std::vector<Group*> wanderers;  ///< Those that came in here, by id.
  std::vector<PackId> legs;       ///< The packs that are making one here, by id.

  /// For the kind of a monster that is placed on the floor.
  void note_kind(int kind) {
    if (!pool_listed && std::find(pool.begin(), pool.end(), kind) == pool.end())
      pool.push_back(kind);
  }
};

/// What it takes to lift a floor's packs off the grid again, after they have been shown.
struct ShownFloor {
  struct Member {
    BodyId id = BodyId::none;
    Place at;
    Place home;
    std::uint8_t facing = 0;
  };
  int floor = 0;
  std::uint32_t edits = 0;
  std::vector<std::pair<PackId, std::uint32_t>> heads{};
  std::vector<Member> members{};
};

struct State : mind::State {
  using mind::State::State;

  std::uint64_t seed = 0;
  Driver driver = Driver::library;
  Clock clock;
  std::optional<Place> entrance;
  std::vector<PackFloor> pack_floors;  ///< By floor.
  std::vector<Area> forbidden;
  std::map<PackId, Group> groups;
  std::map<std::string, PackId, std::less<>> group_names;
  std::uint32_t last_pack = 0;
  std::vector<ShownFloor> shown;  ///< Empty while time passes, and in a save or a copy.
  Cache<Rounds> rounds;

  // Scratch.
  std::vector<mind::Actor*> travellers;
  std::vector<std::uint32_t> drawn_goals;

  Group* find_group(PackId id) {
    const auto entry = groups.find(id);
    return entry == groups.end() ? nullptr : &entry->second;
  }
};

/// Reports that it has got there, and gives how long it waits.
inline GameTime arrive(State& state, Group& group, Point at) {
  Event& event = state.emit(EventType::pack_arrived);
  event.pack = group.id();
  event.at = on_floor(group.floor, at);
  group.waits = true;
  return std::max(seconds(state.rules().pack_wait_s), GameTime{1});
}

}  // namespace denizen::packs
