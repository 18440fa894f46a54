#include "packs/arrival.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "map/pack_weights.hpp"
#include "mind/actors.hpp"
#include "packs/legs.hpp"
#include "packs/membership.hpp"
#include "packs/seating.hpp"

namespace denizen::packs {
namespace {

/// Keyed by the floor's id, so that adding a floor above it does not change its rolls.
Random draws(const State& state, std::string_view purpose, int floor, std::uint64_t number) {
  return {state.seed, purpose, hash_bytes(state.map.floor(floor).id), number};
}

std::size_t draw_size(const map::Map& map, Random& random) {
  const std::span<const double> weights =
      map.pack_weights().empty() ? map::usual_pack_weights : map.pack_weights();
  std::int64_t total = 0;
  for (const double weight : weights) total += thousandths(weight);
  auto drawn = static_cast<std::int64_t>(random.below(static_cast<std::size_t>(total)));
  std::size_t size = 0;
  while (drawn >= 0) drawn -= thousandths(weights[size++]);
  return size;
}

PackId admit_pack(State& state, Place point, std::span<const int> kinds,
                  std::span<const Area> seats, Random& random) {
  Group& group = add_group(state, {}, point.floor, true);
  group.walks = static_cast<std::uint32_t>(random.below(INT32_MAX));
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    join(group,
         mind::admit(state, mind::new_monster(state.map, kinds[i], seats[i].at, state.driver),
                     state.map.kinds()[kinds[i]].id));
  }
  state.agenda.set(group, state.now + GameTime{1}, motion::Phase::pack);
  Event& event = state.emit(EventType::pack_spawned);
  event.pack = group.id();
  event.at = point;
  return group.id();
}

/// Tries the spawn points in a drawn order. `kinds_at(Place)` gives the pack for each.
template <class KindsAt>
Arrival try_points(State& state, int floor, Random& random, const KindsAt& kinds_at) {
  std::vector<Point> points = state.pack_floors[floor].spawn_points;
  if (points.empty()) return {.loss = RollLoss::no_spawn_points};
  random.shuffle(points);
  RollLoss loss = RollLoss::no_room;
  std::vector<Area> seats;
  for (const Point at : points) {
    const Place point = on_floor(floor, at);
    const std::vector<int> kinds = kinds_at(point);
    if (kinds.empty() || !mind::has_ids_for(state, kinds.size())) continue;
    const RollLoss here = seat_pack(state, point, kinds, seats);
    if (here == RollLoss::none) return {admit_pack(state, point, kinds, seats, random)};
    loss = std::min(loss, here);
  }
  return {.loss = loss};
}

RollLoss roll(State& state, int floor) {
  const PackFloor& pack_floor = state.pack_floors[floor];
  if (pack_floor.spawn_points.empty()) return RollLoss::no_spawn_points;
  Random random = draws(state, "wandering", floor, static_cast<std::uint64_t>(state.clock.hour));
  if (!random.chance(pack_floor.wandering)) return RollLoss::chance;
  const auto living = std::count_if(pack_floor.wanderers.begin(), pack_floor.wanderers.end(),
                                    [&](const Group* group) { return any_alive(state, *group); });
  if (living >= state.rules().max_packs) return RollLoss::at_cap;

  std::vector<int> pool = pack_floor.pool;
  std::erase_if(pool, [&](int kind) {
    return state.map.kinds()[kind].boss || state.map.kinds()[kind].flies;
  });
  if (pool.empty()) return RollLoss::empty_pool;
  const std::size_t size = draw_size(state.map, random);
  // Packs on a leg take up room too, or a small place could be filled twice over.
  show_legs(state, floor);
  const Arrival arrival = try_points(state, floor, random, [&](Place point) {
    std::vector<int> suited = pool;
    std::erase_if(suited, [&](int kind) { return !can_roam_from(state, kind, point); });
    std::vector<int> kinds;
    while (!suited.empty() && kinds.size() < size)
      kinds.push_back(suited[random.below(suited.size())]);
    return kinds;
  });
  hide_legs(state);
  return arrival.loss;
}

}  // namespace

void wind_clock(State& state) {
  Clock& clock = state.clock;
  state.agenda.set(clock, clock.when(clock.hour_began + seconds(state.rules().hour_s), state.now),
                   motion::Phase::hour);
  for (auto& entry : state.groups) review_dead(state, entry.second);
}

void set_clock_running(State& state, bool running) {
  Clock& clock = state.clock;
  if (clock.running == running) return;
  if (running) clock.stopped_for += state.now - clock.stopped_at;
  clock.stopped_at = running ? GameTime{} : state.now;
  clock.running = running;
  wind_clock(state);
}

void strike_hour(State& state) {
  Clock& clock = state.clock;
  ++clock.hour;
  clock.hour_began = clock.reading(state.now);
  state.agenda.set(clock, state.now + seconds(state.rules().hour_s), motion::Phase::hour);
  for (int floor = 0; floor < state.map.floor_count(); ++floor) {
    const RollLoss loss =
        state.pack_floors[floor].wandering > 0 ? roll(state, floor) : RollLoss::none;
    if (loss == RollLoss::none) continue;
    Event& event = state.emit(EventType::roll_lost);
    event.at.floor = floor;
    event.loss = loss;
  }
}

Arrival bring_pack(State& state, int floor, std::span<const int> kinds) {
  Random random = draws(
      state, "host's pack", floor,
      static_cast<std::uint64_t>(state.now.count()) + state.pack_floors[floor].wanderers.size());
  return try_points(state, floor, random, [&](Place point) {
    const bool suits = std::all_of(kinds.begin(), kinds.end(),
                                   [&](int kind) { return can_roam_from(state, kind, point); });
    return suits ? std::vector<int>(kinds.begin(), kinds.end()) : std::vector<int>{};
  });
}

}  // namespace denizen::packs
