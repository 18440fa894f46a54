#include "motion/glide.hpp"

#include "map/way.hpp"
#include "motion/climbing.hpp"
#include "motion/discs.hpp"
#include "motion/owner.hpp"
#include "motion/stepping.hpp"
#include "motion/straight_walk.hpp"

namespace denizen::motion {
namespace {

using Offset = Glide::Offset;

Offset between(Position from, Position to) {
  const Point across = (Vec::of(to) - Vec::of(from)).rounded();
  return {across.x, across.y, Vec{(to.z - from.z) * 1000, 0}.rounded().x};
}

double length_of(Offset offset) {
  return Vec{Vec::of(Point{offset.x, offset.y}).length(), 1.0 * offset.z}.length();
}

GameTime time_over(const Mover& mover, double length) {
  return travel_time(std::llround(length), mover.physique.speed);
}

/// Nobody is seen between the ends of a portal.
bool jumps(const State& state, const Mover& mover) {
  const map::WayTerms terms = map::terms_of(state.map.ways()[mover.way_in().way], state.rules());
  return terms.carries && !terms.drops;
}

Position without_glide(const State& state, const Mover& mover) {
  if (mover.doing() == Doing::climbing)
    return map::position_along(state.map, mover.way_in(), progress_of(state, mover));
  if (mover.doing() == Doing::stepping) return position_in_step(state, mover);
  const Position here = state.map.centre_of(mover.area());
  if (!mover.reported) return here;
  return {from_thousandths(mover.centre_mm.x), from_thousandths(mover.centre_mm.y), here.z};
}

/// Whether a disc there, on the floor of that place, overlaps another. `push` is given each
/// overlap.
template <class Push>
void each_overlap(const State& state, const Mover& mover, Place room, Vec centre,
                  const Push& push) {
  const Size size = mover.physique.size;
  std::vector<const Mover*> others;
  state.occupancy.each({on_floor(room.floor, room.point() - Point{1, 1}), {size.w + 2, size.h + 2}},
                       [&](const Mover& other) {
                         if (other.blocks() && other.role != Role::furniture)
                           others.push_back(&other);
                       });
  std::sort(others.begin(), others.end(), [](auto* a, auto* b) { return a->key < b->key; });
  others.erase(std::unique(others.begin(), others.end()), others.end());
  for (const Mover* other : others) {
    const Vec away = centre - centre_of(state, *other);
    const double depth = radius_of(mover) + radius_of(*other) - away.length();
    if (depth > 0) push(away.unit() * (depth + skin));
  }
}

/// The middle of the room or, for a solid body, as near to that as the discs round it allow.
Position spot_in(const State& state, const Mover& mover, Place room) {
  Position spot = state.map.centre_of({room, mover.physique.size});
  if (mover.driver != Driver::host) return spot;
  Vec off;
  each_overlap(state, mover, room, Vec::of(spot), [&](Vec push) { off = off + push; });
  const StraightWalk walk({state.map, room.floor, mover.physique});
  off = off.at_most(0.8 * static_cast<double>(walk.half_square()));
  off = off * walk.share_free(Vec::of(spot), off);
  return {spot.x + (off.x / 1000), spot.y + (off.y / 1000), spot.z};
}

}  // namespace

Position position_of(const State& state, const Mover& mover) {
  const Position plain = without_glide(state, mover);
  const auto& glide = errand_of(mover).glide;
  if (!glide || (mover.reported && mover.doing() == Doing::standing)) return plain;
  const double share = share_of(glide->since, glide->until, state.now);
  const auto part = [&](std::int32_t Offset::*axis) {
    return ((glide->from.*axis * (1 - share)) + (glide->to.*axis * share)) / 1000;
  };
  return {plain.x + part(&Offset::x), plain.y + part(&Offset::y), plain.z + part(&Offset::z)};
}

void glide_from(const State& state, Mover& mover, Position was) {
  auto& glide = errand_of(mover).glide;
  glide = {};
  const Offset offset = between(without_glide(state, mover), was);
  if (offset == Offset{} || jumps(state, mover)) return;
  // At half its pace, since it is climbing or walking meanwhile.
  glide.emplace() = {offset, {}, state.now, state.now + time_over(mover, 2 * length_of(offset))};
}

void glide_to(const State& state, Mover& mover, Place room, GameTime until) {
  auto& glide = errand_of(mover).glide;
  const Position end =
      map::position_along(state.map, mover.way_in(), errand_of(mover).turned_back ? 0 : 1);
  const Offset to = between(end, spot_in(state, mover, room));
  if (to == (glide ? glide->to : Offset{}) || jumps(state, mover) ||
      (!errand_of(mover).turned_back && !leads_through(state, mover)))
    return;
  const Offset from = between(without_glide(state, mover), position_of(state, mover));
  const GameTime takes = time_over(
      mover,
      Vec{Vec{1.0 * to.x - from.x, 1.0 * to.y - from.y}.length(), 1.0 * to.z - from.z}.length());
  glide.emplace() = {from, to, state.now, std::max(until, state.now + takes)};
}

bool has_glided_to(const State& state, const Mover& mover, Place room) {
  const Position at = position_of(state, mover);
  if (jumps(state, mover) || length_of(between(at, spot_in(state, mover, room))) < skin)
    return true;
  const Position middle = state.map.centre_of({room, mover.physique.size});
  bool clear = length_of(between(at, middle)) <
                   static_cast<double>(slack_of(mover.physique, state.map.square())) &&
               std::abs(at.z - middle.z) * 1000 < skin;
  each_overlap(state, mover, room, Vec::of(at), [&](Vec) { clear = false; });
  return clear;
}

}  // namespace denizen::motion
