// How a body is getting on: its goal, its route, its step and its standing in traffic.
#pragma once

#include <cstdint>
#include <denizen/body.hpp>
#include <string>

#include "core/boxed.hpp"
#include "map/map.hpp"
#include "motion/course.hpp"
#include "motion/stride.hpp"
#include "nav/rule/box.hpp"

namespace denizen::motion {

/// Of two that want one place, the more urgent gets it. `none` means that there is no goal.
enum class Urgency : std::uint8_t { none, calm, searching, hunting, following };

/// A circle that a body plans no step out of. Traffic may yet move it out.
struct Tether {
  nav::SmallPoint anchor{};
  std::int32_t squared_length = -1;  ///< From that to its place.

  explicit operator bool() const { return squared_length >= 0; }
  bool operator==(const Tether& other) const {
    return anchor.point() == other.anchor.point() && squared_length == other.squared_length;
  }
};

struct Intent {
  Goal goal{};
  BodyId quarry = BodyId::none;  ///< Those that close in on one quarry queue behind each other.
  Urgency urgency = Urgency::none;
  bool shared = false;  ///< So many have this goal that one field serves better than a search each.
  bool passing = false;  ///< The goal is a mouth, which everybody passes through and nobody keeps.
  bool yields = false;   ///< Another place would do, so it puts nobody out of one and keeps none.
  Tether tether{};
  bool operator==(const Intent&) const = default;

  /// To a place that another wants too.
  Urgency right() const { return yields ? Urgency::none : urgency; }
};

enum class Progress : std::uint8_t {
  arrived,
  underway,
  waiting,      ///< For a body that is expected to move on.
  crowded_out,  ///< By a body that is not.
  no_nearer,    ///< Walls or furniture keep it from its goal.
};

/// What the plan of a turn comes to.
enum class Prospect : std::uint8_t {
  none,
  clear,   ///< It meets nobody in this turn.
  queue,   ///< It meets a body that may leave, or be moved.
  barred,  ///< It leads as near as the body can get.
};

/// The steps still to take.
struct Route {
  /// Indices into `nav::directions`, the next one last. A string, since a short one needs no heap.
  std::string steps;
  // The floor's counts of edits and of doors opened, when it was last known to suit.
  std::uint32_t edition = 0;
  std::uint32_t doors = 0;  ///< Only for a body that cannot open them.
  bool planned = false;
  bool reaches = false;       ///< It leads to the goal, not just near it.
  bool wary = false;          ///< Plans go round the bodies that cannot be asked to move.
  bool swayed = false;        ///< It might be another but for the layers.
  std::uint8_t swerving = 0;  ///< Steps left before it is back on the route that it planned.
  Prospect prospect = Prospect::none;  ///< Set in a turn, and kept only if that is cut short.

  Point next() const { return step(0); }
  Point end(Point start) const {
    for (std::size_t ahead = 0; ahead < steps.size(); ++ahead) start = start + step(ahead);
    return start;
  }
  Point step(std::size_t ahead) const {
    return nav::directions[static_cast<unsigned char>(steps[steps.size() - 1 - ahead])];
  }
};

/// How a body has chosen to get to a goal, on a floor that has ways within it.
struct Shortcut {
  std::uint32_t goal = 0;   ///< A digest of it, to save room; 0 if it has chosen nothing.
  map::Mouth mouth{};       ///< The first to go in at; unset if it walks.
  std::int32_t beyond = 0;  ///< Squares from there to the goal.
};

/// Of an area, added to an earlier digest. It is never 0.
inline std::uint32_t digest_of(const Area& area, std::uint32_t digest = 0) {
  for (const int part : {area.at.floor, area.at.x, area.at.y, area.size.w, area.size.h})
    digest = (digest + static_cast<std::uint32_t>(part) + 1) * 0x9E37'79B1U;
  return std::max(digest, 1U);
}

inline std::uint32_t digest_of(const Goal& goal) {
  return digest_of(goal.target, (goal.distance * 8) + static_cast<int>(goal.type));
}

/// A place in the one order of right of way. The least goes first.
struct Rank {
  GameTime seniority = never;
  std::uint32_t body = 0;
  std::int32_t lent = 0;  ///< One less for each body that it has been passed on to.
  bool operator==(const Rank&) const = default;
  // Emscripten's times have no <=> to default to.
  std::strong_ordering operator<=>(const Rank& other) const {
    if (seniority != other.seniority) return seniority.count() <=> other.seniority.count();
    return body != other.body ? body <=> other.body : lent <=> other.lent;
  }
};

/// An area or none, in a third of the space.
struct Mark {
  nav::SmallPoint at{};
  std::int16_t floor = 0;
  std::uint8_t w = 0;
  std::uint8_t h = 0;

  static Mark of(const Area& area) {
    return {nav::SmallPoint::of(area.at.point()), static_cast<std::int16_t>(area.at.floor),
            static_cast<std::uint8_t>(area.size.w), static_cast<std::uint8_t>(area.size.h)};
  }
  Area area() const { return {on_floor(floor, at.point()), {w, h}}; }
  explicit operator bool() const { return w != 0; }
  bool operator==(const Mark&) const = default;
};

/// Why a body cannot get to its goal for now. One that is barred asks nobody else to move.
enum class Bar : std::uint8_t {
  none,
  fixture,  ///< By a body that cannot make way.
  keeper,   ///< By one that has as good a right to the goal, or that has nowhere to go.
};

/// How far one that has been given a new goal has got toward its first route.
enum class Planning : std::uint8_t { none, asked, queued, awaiting_field, put_off };

enum class Doing : std::uint8_t { standing, stepping, climbing };

/// Only motion writes this. See `owner.hpp`. Its order leaves no padding.
struct Errand {
  Doing doing = Doing::standing;
  Progress progress = Progress::arrived;
  Planning planning = Planning::none;
  Bar bar = Bar::none;
  bool turned_back = false;  ///< It will come out of its way where it went in.
  bool lifted = false;  ///< It is on no square and no floor's list, while its pack walks unseen.
  std::uint8_t tries_spent = 0;
  nav::SmallPoint barred_at;  ///< A square of the body that bars it.
  nav::SmallPoint to{};       ///< The end of its step. Near the top, as others read it.

  Intent intent;
  std::uint32_t objective = 0;  ///< A digest of what its goals are for.
  std::int32_t least_left =
      INT32_MAX;  ///< The fewest steps from that at which it has been held up.
  std::uint32_t floor_slot = 0;

  // The present step, which ends when its timer is due, or climb.
  Stride stride;
  map::Mouth mouth;
  GameTime began{};  ///< Or its wait for a route, if it stands.
  Boxed<Glide> glide;
  Boxed<Course> course;  ///< Only for a body that the host moves.

  Route route;
  Shortcut shortcut;

  GameTime seniority = never;  ///< Set for as long as it is under way.
  Rank lent;                   ///< From the body that it is giving way to.
  Mark request;                ///< The squares that it is waiting to step on to.
  Mark booking;                ///< The place where it means to end its walk.
  GameTime credit = never;     ///< Time left over from its last turn, if it has taken one.

  GameTime blocked_since = never;
  GameTime aside_until = never;  ///< If set, `route` leads out of another's way.
  GameTime queueing_since = never;
  GameTime queued{};  ///< Time lost to other monsters, which no deadline counts.
};

}  // namespace denizen::motion
