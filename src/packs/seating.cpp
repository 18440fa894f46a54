#include "packs/seating.hpp"

#include <algorithm>

#include "mind/perception/sight.hpp"
#include "motion/obstacles.hpp"

namespace denizen::packs {
namespace {

/// A pocket with fewer places than this is a cell, unless it leads somewhere or is a pool.
constexpr int roomy = 16;
/// Of each member, how many places near the point are tried, so that a full floor says so at once.
constexpr int places_tried = 24;

/// Ways in, and the other spawn points.
std::vector<Area> landmarks(const State& state, Place point) {
  std::vector<Area> marks;
  for (const map::Mouth mouth : state.map.floor(point.floor).mouths)
    marks.push_back(state.map.area_of(mouth));
  if (state.entrance && state.entrance->floor == point.floor) marks.push_back({*state.entrance});
  for (const Point other : state.pack_floors[point.floor].spawn_points) {
    if (other != point.point()) marks.push_back({on_floor(point.floor, other)});
  }
  return marks;
}

bool in_party_view(const State& state, const Area& area) {
  const Millimetres unseen = thousandths(state.rules().unseen_m);
  const Millimetres square = state.map.square();
  // The least squared distance, in squares, that is far enough.
  const std::int64_t far = ((unseen * unseen) + (square * square) - 1) / (square * square);
  return std::any_of(state.party.begin(), state.party.end(), [&](const mind::Actor* member) {
    if (member->at.floor != area.at.floor) return false;
    return squared_length(gap(member->area(), area)) < far ||
           mind::in_view(state, state.quarries.find(member->id())->second, area);
  });
}

RollLoss judge_seat(const State& state, const Area& seat) {
  if (overlaps_any(state.forbidden, seat)) return RollLoss::forbidden;
  return in_party_view(state, seat) ? RollLoss::in_view : RollLoss::none;
}

/// Whether only the body's own costs keep it from a step that a walker could take.
bool is_shore(const nav::StepRule& rule, Point at) {
  const nav::StepRule walker(rule.map(), rule.floor(), {.size = rule.body().size});
  return rule.body().costs != 0 &&
         std::any_of(rule.moves().begin(), rule.moves().end(),
                     [&](Point move) { return !rule.fits(at + move) && walker.step(at, move); });
}

}  // namespace

bool can_roam_from(const State& state, int kind, Place point) {
  const nav::StepRule rule(state.map, point.floor, state.map.physique_of(state.map.kinds()[kind]));
  if (!rule.fits(point.point())) return false;
  const std::vector<Area> marks = landmarks(state, point);
  state.tools.flood.start(rule, point.point());
  int places = 0;
  while (const auto visit = state.tools.flood.next()) {
    ++places;
    if (places >= roomy ||
        (places > 1 && (marks.empty() || overlaps_any(marks, rule.area_at(visit->at)) ||
                        is_shore(rule, visit->at))))
      return true;
  }
  return false;
}

RollLoss seat_pack(const State& state, Place point, std::span<const int> kinds,
                   std::vector<Area>& seats) {
  seats.clear();
  if (const RollLoss loss = judge_seat(state, {point}); loss != RollLoss::none) return loss;
  const motion::Mover nobody;
  for (const int kind : kinds) {
    const nav::StepRule rule(state.map, point.floor,
                             state.map.physique_of(state.map.kinds()[kind]));
    const std::size_t seated = seats.size();
    RollLoss loss = RollLoss::no_room;
    state.tools.flood.start(rule, point.point());
    // The first stands on the point itself.
    for (std::size_t left =
             seated == 0 ? 1 : places_tried * (seated + rule.body().size.w * rule.body().size.h);
         left > 0 && seats.size() == seated; --left) {
      const auto visit = state.tools.flood.next();
      if (!visit) break;
      const Area seat = rule.area_at(visit->at);
      if (overlaps_any(seats, seat) || motion::occupier(state, nobody, seat) != nullptr) continue;
      const RollLoss here = judge_seat(state, seat);
      if (here == RollLoss::none) seats.push_back(seat);
      loss = std::min(loss, here);
    }
    if (seats.size() == seated) return loss;
  }
  return RollLoss::none;
}

}  // namespace denizen::packs
