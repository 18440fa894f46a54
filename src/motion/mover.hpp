// A body as movement sees it: where it is, where it is told to go and how that is going.
#pragma once

#include <cstdint>
#include <denizen/body.hpp>
#include <optional>
#include <string>

#include "map/map.hpp"
#include "motion/agenda.hpp"
#include "nav/rule/step_rule.hpp"

namespace denizen::motion {

/// Who has right of way. `none` also means that there is no goal.
enum class Urgency : std::uint8_t { none, calm, searching, hunting, following };

struct Intent {
  Goal goal{};
  BodyId quarry = BodyId::none;  ///< Those that close in on one quarry queue behind each other.
  Urgency urgency = Urgency::none;
  bool shared = false;  ///< So many have this goal that one field serves better than a search each.
  bool operator==(const Intent&) const = default;
};

enum class Progress : std::uint8_t {
  arrived,
  underway,
  waiting,      ///< For a body that is expected to move on.
  crowded_out,  ///< By a body that is not.
  no_nearer,    ///< Walls or furniture keep it from its goal.
};

/// The steps still to take.
struct Route {
  /// Indices into `nav::directions`, the next one last. A string, since a short one needs no heap.
  std::string steps;
  std::uint32_t edition = 0;  ///< Of the floor when it was planned.
  bool planned = false;
  bool reaches = false;  ///< It leads to the goal, not just near it.
  bool wary = false;     ///< Plans go round the bodies that cannot be asked to move.

  Point next() const { return step(0); }
  Point end(Point start) const {
    for (std::size_t ahead = 0; ahead < steps.size(); ++ahead) start = start + step(ahead);
    return start;
  }
  Point step(std::size_t ahead) const {
    return nav::directions[static_cast<unsigned char>(steps[steps.size() - 1 - ahead])];
  }
};

enum class Doing : std::uint8_t { standing, stepping, climbing };
enum class Life : std::uint8_t { alive, dead, looted };

struct Mover : Timer {
  Role role = Role::monster;
  Driver driver = Driver::library;
  Life life = Life::alive;
  Doing doing = Doing::standing;
  Progress progress = Progress::arrived;
  std::uint8_t facing = 1;  ///< An index into `nav::directions`.
  bool held = false;
  bool solid = true;     ///< Only furniture may not be.
  bool screens = false;  ///< Only furniture may.
  bool reported = false;
  std::uint8_t conflicts = 0;  ///< How often it has lately given way or been given way to.
  std::uint32_t floor_slot = 0;

  map::Physique physique;
  Place at;
  Point centre_mm;  ///< If `reported`, where the host says that it really is.
  std::uint64_t handle = 0;
  GameTime stunned_until{};

  // The present step, which ends when its timer is due, or climb.
  Point to;
  map::Mouth mouth;
  GameTime began{};
  Mover* partner = nullptr;  ///< The body that it is trading places with.

  Intent intent;
  Route route;

  GameTime blocked_since = never;
  GameTime aside_until = never;  ///< If set, `route` leads out of another's way.
  GameTime last_conflict{};
  GameTime queueing_since = never;
  GameTime queued{};  ///< Time lost to other monsters, which no deadline counts.

  BodyId id() const { return BodyId{key}; }
  Area area() const { return {at, physique.size}; }
  Area area_at(Point place) const { return {on_floor(at.floor, place), physique.size}; }
  bool alive() const { return life == Life::alive; }
  bool blocks() const { return solid && alive(); }
  /// The party stays on the floor that it left until it arrives; a monster does not.
  bool in_shaft() const { return doing == Doing::climbing && role == Role::monster; }
  bool stunned(GameTime now) const { return now < stunned_until; }
  bool frozen(GameTime now) const { return held || stunned(now); }
  bool aside() const { return aside_until != never; }
  /// It has nowhere to go, or no hope of getting there soon.
  bool settled() const { return progress != Progress::underway && progress != Progress::waiting; }
};

}  // namespace denizen::motion
