#include "motion/placing.hpp"

#include <denizen/geometry.hpp>

#include "motion/booking.hpp"
#include "motion/climbing.hpp"
#include "motion/editing.hpp"
#include "motion/obstacles.hpp"
#include "motion/owner.hpp"
#include "motion/party_climb.hpp"
#include "motion/stepping.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::motion {
namespace {

/// For one that comes out at a mouth. It would only go round again from that mouth's own pit, or
/// from a place that is as near to the way's other end.
bool leads_back(const State& state, const Mover& mover, Place place, map::Mouth mouth) {
  if (state.map.pit_under(mover.physique, place) == mouth) return true;
  const Area body{place, mover.physique.size};
  const Area other = state.map.area_of(mouth.opposite());
  return other.at.floor == place.floor &&
         distance(body, other) <= distance(body, state.map.area_of(mouth));
}

template <class Suits>
std::optional<Place> first_place(const State& state, const Mover& mover, Place from,
                                 const nav::Obstacles* fence, const Suits& suits) {
  state.tools.flood.start({state.map, from.floor, mover.physique, fence}, from.point());
  while (const auto visit = state.tools.flood.next()) {
    if (const Place place = on_floor(from.floor, visit->at); suits(place)) return place;
  }
  return std::nullopt;
}

/// The step rule would take a piece's own squares for furniture in its way.
bool ground_bears(const State& state, const map::Physique& physique, Place at) {
  for (const Point square : Squares(at.point(), physique.size)) {
    if (!state.map.ground(on_floor(at.floor, square)).admits(physique)) return false;
  }
  return !map::edge_in_the_way(state.map.terrains(), state.map.grid(at.floor), physique,
                               at.point());
}

Claim claim_of(const Mover& mover) { return mover.alive() ? Claim::body : Claim::corpse; }

}  // namespace

void enlist(State& state, Mover& mover) {
  auto& bodies = state.list_of(mover);
  errand_of(mover).floor_slot = static_cast<std::uint32_t>(bodies.size());
  bodies.push_back(&mover);
}

void delist(State& state, Mover& mover) {
  auto& bodies = state.list_of(mover);
  bodies[mover.floor_slot()] = bodies.back();
  errand_of(*bodies.back()).floor_slot = mover.floor_slot();
  bodies.pop_back();
}

void put_on(State& state, Mover& mover) {
  errand_of(mover).lifted = false;
  enlist(state, mover);
  state.occupancy.claim(mover, mover.area(), claim_of(mover));
  if (mover.role == Role::furniture) furniture_changed(state, mover.area());
}

void take_off(State& state, Mover& mover) {
  delist(state, mover);
  state.occupancy.release(mover, mover.area(), claim_of(mover));
  if (mover.role == Role::furniture) furniture_changed(state, mover.area());
}

void lift(State& state, Mover& mover) {
  take_off(state, mover);
  errand_of(mover).lifted = true;
}

void pick_up(State& state, Mover& mover) {
  stop_climbing(state, mover);
  errand_of(mover).glide = {};
  if (mover.in_shaft()) {
    leave_shaft(state, mover);
    delist(state, mover);
  } else {
    halt(state, mover);
    take_off(state, mover);
  }
  state.agenda.cancel(mover);
}

void put_down(State& state, Mover& mover, Place at) {
  Errand& errand = errand_of(mover);
  if (distance({mover.at}, {at}) > 1) errand.shortcut = {};
  if (at.floor != mover.at.floor) errand_of(mover).course = {};
  mover.at = at;
  mover.reported = false;
  errand.route.planned = false;
  errand.blocked_since = never;
  errand.bar = Bar::none;
  // One that the host steers is put down on each square on its way to the place.
  if (mover.driver != Driver::host || mover.booking().area().size != mover.physique.size)
    drop_booking(state, mover);
  put_on(state, mover);
  if (mover.role != Role::furniture && mover.alive()) open_doors(state, mover, mover.area());
  wake(state, mover);
}

void wake(State& state, Mover& mover) {
  if (mover.doing() != Doing::standing || !mover.alive() || mover.role == Role::furniture) return;
  state.agenda.set(mover, state.now, pit_under(state, mover) ? Phase::decide : first_phase(mover));
}

bool has_room(const State& state, const Mover& mover, const map::Physique& physique, Place at) {
  if (!state.map.contains(at)) return false;
  const bool ground_suits = mover.role == Role::furniture
                                ? ground_bears(state, physique, at)
                                : nav::StepRule(state.map, at.floor, physique).has_room(at.point());
  return ground_suits && (mover.role == Role::party || !mover.blocks() ||
                          occupier(state, mover, {at, physique.size}) == nullptr);
}

std::optional<Place> nearest_room(const State& state, const Mover& mover, Place from) {
  const auto is_free = [&](Place place) { return has_room(state, mover, mover.physique, place); };
  if (const auto walked = first_place(state, mover, from, nullptr, is_free)) return walked;
  if (nav::StepRule(state.map, from.floor, mover.physique).fits(from.point())) return std::nullopt;
  // It has outgrown its nook and cannot take a step, so look along where something small can go.
  state.tools.flood.start({state.map, from.floor, {.flies = mover.physique.flies, .party = true}},
                          from.point());
  while (const auto visit = state.tools.flood.next()) {
    for (const Point shift : Squares({}, mover.physique.size)) {
      const Place place = on_floor(from.floor, visit->at - shift);
      if (is_free(place)) return place;
    }
  }
  return std::nullopt;
}

std::optional<Place> place_at_mouth(const State& state, const Mover& mover, map::Mouth mouth,
                                    const std::function<bool(Place)>& suits) {
  const auto landing = nav::landing(state.map, mover.physique, mouth);
  if (!landing) return std::nullopt;
  const Fence fence(state.map.area_of(mouth), mover.physique.size);
  const nav::StepRule rule(state.map, landing->floor, mover.physique, nullptr,
                           state.weights_of(mover));
  return first_place(state, mover, *landing, &fence, [&](Place place) {
    return !leads_back(state, mover, place, mouth) &&
           (!rule.shuns(place.point()) || rule.shuns(landing->point())) && suits(place);
  });
}

std::optional<Place> room_at_mouth(const State& state, const Mover& mover, map::Mouth mouth) {
  return place_at_mouth(state, mover, mouth,
                        [&](Place place) { return has_room(state, mover, mover.physique, place); });
}

}  // namespace denizen::motion
