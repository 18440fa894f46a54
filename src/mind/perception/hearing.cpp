#include "mind/perception/hearing.hpp"

#include <map>
#include <queue>

#include "mind/actors.hpp"

namespace denizen::mind {
namespace {

/// Noise has no body, so it crosses bars, chasms and furniture, and water does not slow it.
class Spread {
 public:
  Spread(const State& state, Millimetres loudness)
      : state_(state),
        map_(state.map),
        loudness_(loudness),
        reach_(loudness * state.keenest_hearing / 1000) {}

  std::vector<Actor*> hearers(Place source) {
    std::vector<Actor*> found;
    offer(source, 0);
    while (!open_.empty()) {
      const Millimetres travelled = open_.top().first;
      const Place place = open_.top().second;
      open_.pop();
      if (!settle(place)) continue;
      state_.occupancy.each({place}, [&](motion::Mover& mover) {
        Actor& actor = actor_of(mover);
        if (!actor.has_mind() || !overlap(actor.area(), {place})) return;
        const std::int64_t hearing = state_.temper_of(actor).hearing;
        if (hearing > 0 && travelled <= loudness_ * hearing / 1000) found.push_back(&actor);
      });
      over_floor(place, travelled);
      through_ways(place, travelled);
    }
    sort_by_id(found);
    return found;
  }

 private:
  using Entry = std::pair<Millimetres, Place>;

  std::vector<bool>::reference heard(Place place) {
    const map::Grid& grid = map_.grid(place.floor);
    return heard_.try_emplace(place.floor, grid.square_count())
        .first->second[grid.index(place.point())];
  }

  bool settle(Place place) {
    if (heard(place)) return false;
    heard(place) = true;
    return true;
  }

  bool open(Place place) const { return !map_.ground(place).solid(); }

  void offer(Place place, Millimetres travelled) {
    if (travelled <= reach_ && !heard(place)) open_.emplace(travelled, place);
  }

  /// What an edge takes off the reach; more than all of it if the edge is solid.
  Millimetres muffling(Place from, Point move) const {
    const map::Border border = map_.grid(from.floor).border(from.point(), move);
    if (!border.filled) return 0;
    const map::Ground& ground = map_.terrains()[border.terrain];
    return ground.solid() ? reach_ + 1 : muffling(ground);
  }
  Millimetres muffling(const map::Ground& ground) const {
    return ground.opens_to ? thousandths(map_.rules().door_muffle_m) : 0;
  }

  void over_floor(Place from, Millimetres travelled) {
    for (const Point direction : nav::directions) {
      const Place to = on_floor(from.floor, from.point() + direction);
      if (!open(to)) continue;
      const auto way_round = [&](Point first) {
        const Place corner = on_floor(from.floor, from.point() + first);
        return open(corner) || map_.cut_corners() == CutCorners::both
                   ? muffling(from, first) + muffling(corner, direction - first)
                   : reach_ + 1;
      };
      const Millimetres length =
          nav::is_diagonal(direction)
              ? (map_.square() * diagonal_length / straight_length) +
                    std::min(way_round({direction.x, 0}), way_round({0, direction.y}))
              : map_.square() + muffling(from, direction);
      offer(to, travelled + length + muffling(map_.ground(to)));
    }
  }

  void through_ways(Place from, Millimetres travelled) {
    for (const map::Mouth mouth : map_.floor(from.floor).mouths) {
      const Way& way = map_.ways()[mouth.way];
      if (!way.closed && overlap(map_.area_of(mouth), {from}))
        offer(way.ends[1 - mouth.end], travelled + thousandths(way.length_m));
    }
  }

  const State& state_;
  const map::Map& map_;
  Millimetres loudness_;
  Millimetres reach_;  // For the keenest ear.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::map<int, std::vector<bool>> heard_;
};

}  // namespace

std::vector<Actor*> hearers_of(const State& state, Place source, Millimetres reach) {
  return Spread(state, reach).hearers(source);
}

}  // namespace denizen::mind
