#include "packs/arrival.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "mind/actors.hpp"
#include "packs/membership.hpp"
#include "packs/seating.hpp"

namespace denizen::packs {
namespace {

/// Keyed by the floor's id, so that adding a floor above it does not change its rolls.
Random draws(const Wilds& wilds, std::string_view purpose, int floor, std::uint64_t number) {
  return {wilds.seed, purpose, hash_bytes(wilds.map.floor(floor).id), number};
}

std::size_t draw_size(const Rules& rules, Random& random) {
  const std::int64_t one = thousandths(rules.pack_weight_1);
  const std::int64_t two = one + thousandths(rules.pack_weight_2);
  const auto drawn = static_cast<std::int64_t>(
      random.below(static_cast<std::size_t>(two + thousandths(rules.pack_weight_3))));
  return 1 + static_cast<std::size_t>(drawn >= one) + static_cast<std::size_t>(drawn >= two);
}

PackId admit_pack(Wilds& wilds, Place point, std::span<const int> kinds,
                  std::span<const Area> seats) {
  Group& group = add_group(wilds, {}, point.floor, true);
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    join(group,
         mind::admit(wilds, mind::new_monster(wilds.map, kinds[i], seats[i].at, wilds.driver),
                     wilds.map.kinds()[kinds[i]].id));
  }
  wilds.agenda.set(group, wilds.now + GameTime{1}, motion::Phase::pack);
  Event& event = wilds.emit(EventType::pack_spawned);
  event.pack = group.id();
  event.at = point;
  return group.id();
}

/// Tries the spawn points in a drawn order. `kinds_at(Place)` gives the pack for each.
template <class KindsAt>
Arrival try_points(Wilds& wilds, int floor, Random& random, const KindsAt& kinds_at) {
  std::vector<Point> points = wilds.ranges[floor].spawn_points;
  if (points.empty()) return {.loss = RollLoss::no_spawn_points};
  random.shuffle(points);
  RollLoss loss = RollLoss::no_room;
  std::vector<Area> seats;
  for (const Point at : points) {
    const Place point = on_floor(floor, at);
    const std::vector<int> kinds = kinds_at(point);
    if (kinds.empty() || !mind::has_ids_for(wilds, kinds.size())) continue;
    const RollLoss here = seat_pack(wilds, point, kinds, seats);
    if (here == RollLoss::none) return {admit_pack(wilds, point, kinds, seats)};
    loss = std::min(loss, here);
  }
  return {.loss = loss};
}

RollLoss roll(Wilds& wilds, int floor) {
  const Range& range = wilds.ranges[floor];
  if (range.spawn_points.empty()) return RollLoss::no_spawn_points;
  Random random = draws(wilds, "wandering", floor, static_cast<std::uint64_t>(wilds.clock.hour));
  if (!random.chance(range.wandering)) return RollLoss::chance;
  const auto living = std::count_if(range.wanderers.begin(), range.wanderers.end(),
                                    [&](const Group* group) { return any_alive(wilds, *group); });
  if (living >= wilds.rules().max_packs) return RollLoss::at_cap;

  std::vector<int> pool = range.pool;
  std::erase_if(pool, [&](int kind) {
    return wilds.map.kinds()[kind].boss || wilds.map.kinds()[kind].flies;
  });
  if (pool.empty()) return RollLoss::empty_pool;
  const std::size_t size = draw_size(wilds.rules(), random);
  return try_points(wilds, floor, random,
                    [&](Place point) {
                      std::vector<int> suited = pool;
                      std::erase_if(suited,
                                    [&](int kind) { return !can_roam_from(wilds, kind, point); });
                      std::vector<int> kinds;
                      while (!suited.empty() && kinds.size() < size)
                        kinds.push_back(suited[random.below(suited.size())]);
                      return kinds;
                    })
      .loss;
}

}  // namespace

void wind_clock(Wilds& wilds) {
  Clock& clock = wilds.clock;
  wilds.agenda.set(clock, clock.when(clock.hour_began + seconds(wilds.rules().hour_s), wilds.now),
                   motion::Phase::hour);
  for (auto& entry : wilds.groups) review_dead(wilds, entry.second);
}

void set_clock_running(Wilds& wilds, bool running) {
  Clock& clock = wilds.clock;
  if (clock.running == running) return;
  if (running) clock.stopped_for += wilds.now - clock.stopped_at;
  clock.stopped_at = running ? GameTime{} : wilds.now;
  clock.running = running;
  wind_clock(wilds);
}

void strike_hour(Wilds& wilds) {
  Clock& clock = wilds.clock;
  ++clock.hour;
  clock.hour_began = clock.reading(wilds.now);
  wilds.agenda.set(clock, wilds.now + seconds(wilds.rules().hour_s), motion::Phase::hour);
  for (int floor = 0; floor < wilds.map.floor_count(); ++floor) {
    const RollLoss loss = wilds.ranges[floor].wandering > 0 ? roll(wilds, floor) : RollLoss::none;
    if (loss == RollLoss::none) continue;
    Event& event = wilds.emit(EventType::roll_lost);
    event.at.floor = floor;
    event.loss = loss;
  }
}

Arrival bring_pack(Wilds& wilds, int floor, std::span<const int> kinds) {
  Random random = draws(wilds, "host's pack", floor, wilds.last_pack);
  return try_points(wilds, floor, random, [&](Place point) {
    const bool suits = std::all_of(kinds.begin(), kinds.end(),
                                   [&](int kind) { return can_roam_from(wilds, kind, point); });
    return suits ? std::vector<int>(kinds.begin(), kinds.end()) : std::vector<int>{};
  });
}

}  // namespace denizen::packs
