// Other bodies as obstacles to one.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// The bodies that block and for which `counts(const Mover&)` holds. A body's own squares never
/// block it, so one that the party stands in can still walk out.
template <class Counts>
class BodyObstacles final : public nav::Obstacles {
 public:
  BodyObstacles(const State& state, const Mover& self, Counts counts)
      : state_(&state), self_(&self), counts_(counts) {}

  bool blocks(Point square) const override {
    const Place place = on_floor(self_->at.floor, square);
    return state_->occupancy.any(place, [&](const Mover& other) {
      return &other != self_ && other.blocks() && counts_(other);
    }) && !overlap(self_->area(), {place});
  }

 private:
  const State* state_;
  const Mover* self_;
  Counts counts_;
};

inline auto all_bodies(const State& state, const Mover& self) {
  return BodyObstacles(state, self, [](const Mover&) { return true; });
}

/// Whether either hunts the other, or would on sight.
inline bool are_enemies(const State& state, const Mover& a, const Mover& b) {
  const map::Factions& factions = state.map.factions();
  return a.foe == b.id() || b.foe == a.id() ||
         (!a.tame && !b.tame &&
          (factions[a.faction].hunts[b.faction] || factions[b.faction].hunts[a.faction]));
}

/// Whether traffic may move `other` for the sake of `mover`, or ask it to move. Enemies hold their
/// ground. One that is engaged stirs only for hunters of the same quarry, and one that the host
/// moves, or gives turns to, only for its like.
inline bool makes_way(const State& state, const Mover& other, const Mover& mover) {
  return other.role == Role::monster && !other.frozen(state.now) &&
         (other.driver == Driver::library || other.driver == mover.driver) &&
         (!other.takes_turns() || mover.takes_turns() || mover.in_shaft()) &&
         (!other.engaged() || other.intent().quarry == mover.intent().quarry) &&
         !are_enemies(state, other, mover);
}

/// For a host-driven body: whether it may share squares with `other`, and get past it as
/// `meeting.hpp` says.
bool slips_past(const State& state, const Mover& mover, const Mover& other);

/// Those that do not make way for `mover`, as obstacles to `self`.
inline auto fixtures(const State& state, const Mover& self, const Mover& mover) {
  return BodyObstacles(state, self, [&state, &mover](const Mover& other) {
    return other.role != Role::furniture && &other != &mover && !makes_way(state, other, mover);
  });
}

/// All beyond a tether, and what `inner` blocks.
class Tethered final : public nav::Obstacles {
 public:
  Tethered(const Mover& mover, const Tether& tether, const nav::Obstacles* inner = nullptr)
      : anchor_(mover.area_at(tether.anchor.point())), tether_(tether), inner_(inner) {}
  bool blocks(Point square) const override {
    return (tether_ && squared_length(gap(anchor_, {on_floor(anchor_.at.floor, square)})) >
                           tether_.squared_length) ||
           (inner_ != nullptr && inner_->blocks(square));
  }

 private:
  Area anchor_;
  Tether tether_;
  const nav::Obstacles* inner_;
};

/// The bodies that cannot make way, all beyond a tether, and all nearer to a threat than `berth`.
class Hazards final : public nav::Obstacles {
 public:
  Hazards(const State& state, const Mover& mover, const Tether& tether, const Area& threat = {},
          int berth = 0)
      : fixtures_(fixtures(state, mover, mover)),
        tethered_(mover, tether),
        threat_(threat),
        berth_(berth) {}

  bool blocks(Point square) const override {
    return fixtures_.blocks(square) || tethered_.blocks(square) ||
           (berth_ > 0 && distance({on_floor(threat_.at.floor, square)}, threat_) < berth_);
  }

 private:
  decltype(fixtures(std::declval<State>(), std::declval<Mover>(), std::declval<Mover>())) fixtures_;
  Tethered tethered_;
  Area threat_;
  int berth_;
};

/// Every body but those that will have left a square by then, so that a file can step together.
class Crowd final : public nav::Obstacles {
 public:
  Crowd(const State& state, const Mover& self, GameTime by)
      : state_(&state), self_(&self), by_(by) {}

  bool stops(const Mover& other, Place square) const {
    return &other != self_ && other.blocks() && other.role != Role::furniture &&
           (other.doing() != Doing::stepping || other.due > by_ ||
            !overlap(other.area(), {square}) ||
            overlap(other.area_at(other.step_end()), {square})) &&
           (self_->driver != Driver::host || !slips_past(*state_, *self_, other));
  }
  bool blocks(Point square) const override {
    const Place place = on_floor(self_->at.floor, square);
    return state_->occupancy.any(place, [&](const Mover& other) { return stops(other, place); }) &&
           !overlap(self_->area(), {place});
  }
  /// Who keeps it from that step, chosen as by `occupier`.
  Mover* blocker(Point direction) const;

 private:
  const State* state_;
  const Mover* self_;
  GameTime by_;
};

/// Keeps a flood to the squares within so many of an area, and out of what `inner` blocks.
class Fence final : public nav::Obstacles {
 public:
  Fence(const Area& area, Size margin, const nav::Obstacles* inner = nullptr)
      : area_(area), margin_(margin), inner_(inner) {}
  bool blocks(Point square) const override {
    const Point off = gap(area_, {on_floor(area_.at.floor, square)});
    return off.x > margin_.w || off.y > margin_.h || (inner_ != nullptr && inner_->blocks(square));
  }

 private:
  Area area_;
  Size margin_;
  const nav::Obstacles* inner_;
};

/// Another body that blocks a square of the area, its own squares included. Of several, one that
/// stands before one that steps, and then the lowest id.
Mover* occupier(const State& state, const Mover& self, const Area& area);

/// The body, if any, that keeps it from a step that the terrain allows.
Mover* blocker_of(const State& state, const Mover& self, Point from, Point direction);

}  // namespace denizen::motion
