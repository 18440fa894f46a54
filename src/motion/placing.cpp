#include "motion/placing.hpp"

#include <denizen/geometry.hpp>

#include "motion/climbing.hpp"
#include "motion/editing.hpp"
#include "motion/obstacles.hpp"
#include "motion/stepping.hpp"
#include "nav/way_rule.hpp"

namespace denizen::motion {
namespace {

/// Keeps a flood to the places that touch an area.
class Fence final : public nav::Obstacles {
 public:
  Fence(const Area& area, Size body) : area_(area), body_(body) {}
  bool blocks(Point square) const override {
    const Point off = gap(area_, {on_floor(area_.at.floor, square)});
    return off.x > body_.w || off.y > body_.h;
  }

 private:
  Area area_;
  Size body_;
};

std::optional<Place> first_room(const Stage& stage, const Mover& mover, Place from,
                                const nav::Obstacles* fence) {
  stage.tools.flood.start({stage.map, from.floor, mover.physique, fence}, from.point());
  while (const auto visit = stage.tools.flood.next()) {
    const Place place = on_floor(from.floor, visit->at);
    if (has_room(stage, mover, mover.physique, place)) return place;
  }
  return std::nullopt;
}

/// The step rule would take a piece's own squares for furniture in its way.
bool ground_bears(const Stage& stage, const map::Physique& physique, Place at) {
  for (const Point square : Squares(at.point(), physique.size)) {
    if (!stage.map.ground(on_floor(at.floor, square)).admits(physique)) return false;
  }
  return true;
}

}  // namespace

void enlist(Stage& stage, Mover& mover) {
  auto& bodies = stage.floors[mover.at.floor].bodies;
  mover.floor_slot = static_cast<std::uint32_t>(bodies.size());
  bodies.push_back(&mover);
}

void delist(Stage& stage, Mover& mover) {
  auto& bodies = stage.floors[mover.at.floor].bodies;
  bodies[mover.floor_slot] = bodies.back();
  bodies[mover.floor_slot]->floor_slot = mover.floor_slot;
  bodies.pop_back();
}

void put_on(Stage& stage, Mover& mover) {
  enlist(stage, mover);
  stage.occupancy.claim(mover, mover.area());
  if (mover.role == Role::furniture) furniture_changed(stage, mover.area());
}

void take_off(Stage& stage, Mover& mover) {
  delist(stage, mover);
  stage.occupancy.release(mover, mover.area());
  if (mover.role == Role::furniture) furniture_changed(stage, mover.area());
}

void pick_up(Stage& stage, Mover& mover) {
  if (mover.in_shaft()) {
    leave_shaft(stage, mover);
    delist(stage, mover);
  } else {
    halt(stage, mover);
    take_off(stage, mover);
  }
  stage.agenda.cancel(mover);
}

void put_down(Stage& stage, Mover& mover, Place at) {
  mover.at = at;
  mover.reported = false;
  mover.route.planned = false;
  mover.blocked_since = never;
  put_on(stage, mover);
  if (mover.role != Role::furniture && mover.alive()) open_doors(stage, mover, mover.area());
  wake(stage, mover);
}

void wake(Stage& stage, Mover& mover) {
  if (mover.doing != Doing::standing || !mover.alive() || mover.role == Role::furniture) return;
  stage.agenda.set(mover, stage.now, first_phase(mover));
}

bool has_room(const Stage& stage, const Mover& mover, const map::Physique& physique, Place at) {
  if (!stage.map.contains(at)) return false;
  const bool ground_suits = mover.role == Role::furniture
                                ? ground_bears(stage, physique, at)
                                : nav::StepRule(stage.map, at.floor, physique).fits(at.point());
  return ground_suits && (mover.role == Role::party || !mover.blocks() ||
                          occupier(stage, mover, {at, physique.size}) == nullptr);
}

std::optional<Place> nearest_room(const Stage& stage, const Mover& mover, Place from) {
  if (const auto walked = first_room(stage, mover, from, nullptr)) return walked;
  if (nav::StepRule(stage.map, from.floor, mover.physique).fits(from.point())) return std::nullopt;
  // It has outgrown its nook and cannot take a step, so look along where something small can go.
  stage.tools.flood.start({stage.map, from.floor, {.flies = mover.physique.flies, .party = true}},
                          from.point());
  while (const auto visit = stage.tools.flood.next()) {
    for (const Point shift : Squares({}, mover.physique.size)) {
      const Place place = on_floor(from.floor, visit->at - shift);
      if (has_room(stage, mover, mover.physique, place)) return place;
    }
  }
  return std::nullopt;
}

std::optional<Place> room_at_mouth(const Stage& stage, const Mover& mover, map::Mouth mouth) {
  const auto landing = nav::landing(stage.map, mover.physique, mouth);
  if (!landing) return std::nullopt;
  const Fence fence(stage.map.area_of(mouth), mover.physique.size);
  return first_room(stage, mover, *landing, &fence);
}

}  // namespace denizen::motion
