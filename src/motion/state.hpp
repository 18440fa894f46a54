// The part of a World's state that movement works on. The rest of this folder is functions over it.
#pragma once

#include <denizen/event.hpp>
#include <map>
#include <vector>

#include "core/cache.hpp"
#include "core/random.hpp"
#include "motion/agenda.hpp"
#include "motion/arrivals.hpp"
#include "motion/edit_log.hpp"
#include "motion/occupancy.hpp"
#include "nav/local/flood.hpp"
#include "nav/navigator.hpp"
#include "nav/wave/chase_field.hpp"

namespace denizen::motion {

using Micrometres = std::int64_t;

/// A monster in a shaft. It moves evenly from `from` at `since` to `limit` at `until`.
struct Climber {
  Mover* mover = nullptr;
  Micrometres from = 0;
  Micrometres limit = 0;
  GameTime since{};
  GameTime until{};
  bool hanging = false;  ///< Stunned or held.
  bool waiting = false;  ///< At the far end, with no room to come out.
};

/// Those who went in at one mouth, the first first. Up and down pass each other.
using Shaft = std::vector<Climber>;

struct FloorState {
  /// The living, in no order that anything may depend on. A climber is on the floor that it left.
  std::vector<Mover*> bodies;
  std::vector<Mover*> things;  ///< Furniture and the dead.
  // Counts of the changes that may spoil a planned route.
  std::uint32_t edits = 0;
  std::uint32_t doors_opened = 0;
  EditLog edit_log;
  EditLog door_log;
  GameTime first_try_at{};  ///< When a body last spent its first try, or the first after a lull.
  GameTime last_try_at{};
  GameTime queue_moved_at{};  ///< When a body that was held up last got on.
};

/// What the budget allows the body that is thinking. See `budget.hpp`.
enum class Thought : std::uint8_t { free, brief, put_off };

/// A field that a horde will ask for by then.
struct WantedField {
  map::Physique physique;
  Goal goal;
  GameTime until{};
};

/// Most steps take one of a few times, and working one out means waiting for two divisions.
struct StepTime {
  struct Question {
    Cost cost = -1;
    Millimetres square = 0;
    Millimetres speed = 0;
    bool operator==(const Question&) const = default;
  };
  Question question;
  GameTime time{};
};

/// Caches and scratch: nothing that is saved or hashed depends on what they hold.
struct Tools {
  explicit Tools(const map::Map& map) : navigator(map, nav::Ties::fixed), fields(map) {}

  nav::Navigator navigator;
  nav::ChaseFields fields;
  std::vector<WantedField> wanted_fields;
  nav::Flood flood;
  nav::Flood spare_flood;
  nav::PointTable<bool> visited;
  Arrivals arrivals;
  nav::Walk walk;
  std::array<StepTime, 16> step_times;  // By a hash of the question.
  std::vector<Point> points;
  std::vector<Point> ahead;
  std::vector<Area> corridor;
};

struct State {
  explicit State(const map::Map& base)
      : map(base), floors(base.floor_count()), occupancy(map), tools(map) {}
  State(const State&) = delete;
  /// Leaves every pointer to a body or timer pointing into the other.
  State& operator=(const State&) = default;
  ~State() = default;

  map::Map map;
  GameTime now{};
  Agenda agenda;
  std::vector<FloorState> floors;
  Occupancy occupancy;
  std::map<map::Mouth, Shaft> shafts;  ///< None is empty.
  std::vector<Mover*> climbing_party;  ///< The members that the host says are inside ways.
  std::map<Place, Glyph> terrain_edits;
  std::map<Place, Edge> edge_edits;  ///< By `map::middle_of`.

  std::map<BodyId, nav::Weights> weights;  ///< Of the monsters that avoid or seek any layer.

  int planners = 0;    ///< Bodies that are `planning`.
  GameTime paid_at{};  ///< When the budget will have paid for the searches so far.
  Thought thought = Thought::free;

  std::vector<Event> events;
  bool step_events = false;
  /// Where what blocks sight has changed since the senses last looked.
  std::vector<Area> sight_changes;

  mutable Cache<Tools> tools;

  const Rules& rules() const { return map.rules(); }
  std::vector<Mover*>& list_of(const Mover& mover) {
    FloorState& floor = floors[mover.at.floor];
    return mover.alive() && mover.role != Role::furniture ? floor.bodies : floor.things;
  }
  const nav::Weights* weights_of(const Mover& mover) const {
    return mover.weighs ? &weights.find(mover.id())->second : nullptr;
  }
  nav::StepRule rule_for(const Mover& mover, const nav::Obstacles* obstacles = nullptr) const {
    if (mover.weighs) return weighed_rule_for(mover, obstacles);
    return {map, mover.at.floor, mover.physique, obstacles};
  }
  // Apart, so that the rule of any other body is still made in a few instructions.
  [[gnu::noinline, gnu::cold]] nav::StepRule weighed_rule_for(
      const Mover& mover, const nav::Obstacles* obstacles) const {
    return {map, mover.at.floor, mover.physique, obstacles, weights_of(mover)};
  }
  GameTime time_for(const Mover& mover, Cost cost) const {
    const StepTime::Question asked{cost, map.square(), mover.physique.speed};
    StepTime& kept =
        tools.step_times[(static_cast<std::uint64_t>(cost + asked.speed) * golden_ratio) >> 60U];
    if (kept.question != asked) kept = {asked, walk_time(cost, asked.square, asked.speed)};
    return kept.time;
  }

  /// The caller fills in the rest.
  Event& emit(EventType type, const Mover* who = nullptr) {
    events.push_back({.type = type, .time = now});
    if (who != nullptr) {
      events.back().who = who->id();
      events.back().handle = who->handle;
    }
    return events.back();
  }
};

}  // namespace denizen::motion
