// A body as movement sees it: what it is, where it is, and a view of how it is getting on.
#pragma once

#include <cstdint>
#include <denizen/body.hpp>

#include "map/map.hpp"
#include "motion/agenda.hpp"
#include "motion/errand.hpp"

namespace denizen::motion {

enum class Life : std::uint8_t { alive, dead, looted };

/// Higher modules set what it is. They read how it is getting on, and change that only through the
/// calls of `control.hpp`, `planning.hpp` and `placing.hpp`.
class Mover : public Timer {
 public:
  Role role = Role::monster;
  Driver driver = Driver::library;
  Life life = Life::alive;
  std::uint8_t facing = 1;  ///< An index into `nav::directions`.
  bool held = false;
  bool solid = true;     ///< Only furniture may not be.
  bool screens = false;  ///< Only furniture may.
  bool reported = false;

  // Kept by higher modules. The faction, `tame` and `foe` tell who its enemies are.
  map::FactionId faction = map::Factions::monsters;
  bool tame : 1 = false;        ///< It is a pet, whatever its faction.
  bool weighs : 1 = false;      ///< It has an entry in the state's `weights`.
  bool hunted : 1 = false;      ///< It has a Quarry.
  bool roams : 1 = false;       ///< It is of a wandering pack.
  bool resized : 1 = false;     ///< Its size is its own, not its kind's.
  bool facing_set : 1 = false;  ///< By the host, so the positions that it reports do not turn it.
  BodyId foe = BodyId::none;    ///< Whom it hunts.

  map::Physique physique;
  Place at;
  Point centre_mm;  ///< If `reported`, where the host says that it really is.
  std::uint64_t handle = 0;
  GameTime stunned_until{};

  BodyId id() const { return BodyId{key}; }
  Area area() const { return {at, physique.size}; }
  Area area_at(Point place) const { return {on_floor(at.floor, place), physique.size}; }
  int length() const { return std::max(physique.size.w, physique.size.h); }
  int squares() const { return physique.size.w * physique.size.h; }
  bool alive() const { return life == Life::alive; }
  bool blocks() const { return solid && alive(); }
  bool stunned(GameTime now) const { return now < stunned_until; }
  bool frozen(GameTime now) const { return held || stunned(now); }

  // Where it is.
  Doing doing() const { return errand_.doing; }
  /// The place where its step ends.
  Point step_end() const { return errand_.to.point(); }
  /// The mouth at which it last went into a way.
  const map::Mouth& way_in() const { return errand_.mouth; }
  /// The party stays on the floor that it left until it arrives; a monster does not.
  bool in_shaft() const { return doing() == Doing::climbing && role == Role::monster; }
  bool lifted() const { return errand_.lifted; }
  /// Its index in its floor's list.
  std::uint32_t floor_slot() const { return errand_.floor_slot; }

  // Where it is going.
  const Intent& intent() const { return errand_.intent; }
  const Route& route() const { return errand_.route; }
  const Mark& booking() const { return errand_.booking; }
  /// The mouth, if any, of a way within its floor that it is making for.
  map::Mouth shortcut() const { return errand_.shortcut.mouth; }

  // How that is going.
  Progress progress() const { return errand_.progress; }
  bool is_planning() const { return errand_.planning != Planning::none; }
  /// It has waited for the budget, and its present thought takes up the one that it broke off.
  bool was_put_off() const { return errand_.planning == Planning::put_off; }
  /// It has set off, or been moved by another, and has not come to rest since.
  bool has_set_off() const { return errand_.seniority != never; }
  bool aside() const { return errand_.aside_until != never; }
  bool takes_turns() const { return driver == Driver::turn && errand_.credit != never; }
  /// It has steps left of the plan of its present turn.
  bool is_in_mid_turn() const { return route().prospect != Prospect::none && route().swerving > 0; }
  /// It has got to its goal, or as near as walls let it.
  bool at_end() const {
    return (progress() == Progress::arrived || progress() == Progress::no_nearer) && !aside();
  }
  bool engaged() const {
    return intent().quarry != BodyId::none && progress() == Progress::arrived && !aside();
  }
  /// It has nowhere to go, or no hope of getting there soon.
  bool settled() const {
    return progress() != Progress::underway && progress() != Progress::waiting;
  }
  Bar bar() const { return errand_.bar; }
  /// See `giving_up.hpp`.
  std::uint8_t tries_spent() const { return errand_.tries_spent; }
  /// When its next step was first blocked, or `never`.
  GameTime blocked_since() const { return errand_.blocked_since; }
  bool is_queueing() const { return errand_.queueing_since != never; }
  /// Time lost to other monsters, which no deadline counts.
  GameTime time_queued(GameTime now) const {
    return errand_.queued + (is_queueing() ? now - errand_.queueing_since : GameTime{});
  }

 private:
  friend struct Owner;
  Errand errand_;
};

}  // namespace denizen::motion
