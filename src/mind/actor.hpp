// A whole body: its movement, what it is and what it has in mind.
#pragma once

#include <string>

#include "core/boxed.hpp"
#include "mind/character.hpp"
#include "motion/mover.hpp"

namespace denizen::mind {

enum class Mode : std::uint8_t {
  calm,
  suspicious,
  fleeing,  ///< By `mouth` if that is set.
  // Hunting.
  searching,    ///< On its own floor. While it knows where its quarry is, it closes in.
  following,    ///< To `mouth`, within the window of `crossing`.
  left_behind,  ///< It did not follow, and keeps clear of `mouth`.
  routing,      ///< To `last_known`, over other floors. With no `mouth` it waits for the budget.
  // The host's.
  ordered,
  ordered_to_climb,
  order_done,
};

enum class Attitude : std::uint8_t { ignores, hunts, flees };

/// Which changes wake a body that waits. See `waiting.hpp`.
enum class Awaits : std::uint8_t { nothing, neighbours, floor, dungeon };

struct Mind {
  Mode mode = Mode::calm;
  Awaits awaits = Awaits::nothing;
  /// Its attitude to the body that it hunts or flees, when it began to. The host may have had it
  /// hunt one that it would ignore.
  std::optional<Attitude> grounds{};
  Refusal refusal = Refusal::none;  ///< Why it last stayed behind.
  bool sees = false;
  bool tracks = false;
  bool asleep = false;
  bool strayed = false;   ///< It owes a `home` event or, as a companion, has yet to come to heel.
  bool stranded = false;  ///< It has no route to its leader, or none home until something opens.
  bool searched = false;  ///< It has been to `last_known`, or has chosen a place in view of that.
  bool quarry_gone = false;  ///< It goes on searching for one that has died or been removed.
  bool sighted = false;      ///< It has seen its quarry at `last_known`, from `vantage`.
  /// It had given up on its quarry at `last_known`, and the walk back showed it that again.
  bool relapsed = false;
  std::optional<std::uint8_t> home_facing{};
  nav::SmallPoint vantage{};
  BodyId quarry = BodyId::none;
  BodyId assigned =
      BodyId::none;  ///< The only body that it hunts; none leaves that to its faction.
  Place home{};
  Area last_known{};           ///< Where it last saw or heard what it hunts, flees or suspects.
  std::int32_t excess = 0;     ///< Of the refusal: millimetres or milliseconds.
  Boxed<Goal> order{};         ///< Set if it is `under_orders`. One that is done becomes its post.
  map::Mouth mouth{};          ///< The way that it is making for.
  std::uint32_t crossing = 0;  ///< The number of the crossing that it follows.
  int refused_way = -1;
  GameTime provoked_until{};
  GameTime stalled_since = never;  ///< The give-up timer runs from here.

  void set_excess(std::int64_t value) {
    excess = static_cast<std::int32_t>(std::min<std::int64_t>(value, INT32_MAX));
  }
  bool hunting() const {
    return mode == Mode::searching || mode == Mode::following || mode == Mode::left_behind ||
           mode == Mode::routing;
  }
  bool under_orders() const {
    return mode == Mode::ordered || mode == Mode::ordered_to_climb || mode == Mode::order_done;
  }
  /// It is hunting or fleeing, and so looks all round.
  bool roused() const { return hunting() || mode == Mode::fleeing; }
};

/// It fills eight lines of the processor's cache exactly, and a crowd's speed depends on that.
struct Actor : motion::Mover {
  Boxed<Character> character;
  Mind mind;
  int kind = -1;
  PackId pack = PackId::none;
  std::int32_t pace = 1000;    ///< In thousandths.
  std::int32_t own_speed = 0;  ///< A party member's; 0 means the rule's.
  std::string name;

  bool has_mind() const { return role == Role::monster && alive(); }
  bool is_companion() const {
    return character && (character->with_party || character->leader != BodyId::none);
  }
  bool patrols() const { return character && !character->patrol.points.empty(); }
  bool is_sent() const { return character && character->goal; }
  BodyId watched() const { return character ? character->watched : BodyId::none; }
  /// Whom it hunts, suspects or flees.
  BodyId heeded() const { return mind.hunting() ? mind.quarry : watched(); }
};

/// Every mover is an actor; motion just does not know it.
inline Actor& actor_of(motion::Mover& mover) { return static_cast<Actor&>(mover); }

}  // namespace denizen::mind
