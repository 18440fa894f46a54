// The clock, and the packs with what each floor holds for them.
#include "packs/membership.hpp"
#include "world/save/definitions.hpp"
#include "world/save/sections.hpp"
#include "world/save/update.hpp"

namespace denizen::world {
namespace {

using motion::Phase;

/// Of a floor that is gone or has changed, which is null, they are read and forgotten.
void transfer_squares(Archive& archive, const map::Grid* grid, std::vector<Point>& points) {
  archive.list(points, [&](Point& point) {
    archive.point(point);
    archive.expect(grid == nullptr || grid->contains(point), "a square is off its floor");
  });
  if (grid == nullptr) points.clear();
}

const map::Grid* unchanged_grid(const Archive& archive, const State& state, int floor) {
  const bool changed =
      floor < 0 || (archive.update != nullptr && archive.update->reshaped.contains(floor));
  return changed ? nullptr : &state.map.grid(floor);
}

/// An older save has a floor's setting only if play set it. A newer one says which those are later.
void note_setting(const Archive& archive, State& state, std::string_view key, int floor) {
  if (archive.reading() && floor >= 0) state.set_in_play.mark(key, floor);
}

void transfer_lighting(Archive& archive, State& state, int floor) {
  map::Lighting now = floor < 0 ? map::Lighting{} : *state.map.floor(floor).lighting;
  if (archive.extra("dark", true)) {
    archive.flag(now.dark);
    note_setting(archive, state, "dark", floor);
  }
  if (archive.extra("lights", true)) {
    transfer(archive, now.lights);
    for (Light& light : now.lights) light.at = light.at + archive.shift(floor);
    note_setting(archive, state, "lights", floor);
  }
  if (archive.extra("lit", !now.lit.empty())) {
    archive.list(now.lit, [&](Point& square) { archive.point(square); });
    for (Point& square : now.lit) square = square + archive.shift(floor);
  }
  if (!archive.reading() || !archive.ok() || floor < 0) return;
  const auto is_off = [&](Point square) { return !state.map.grid(floor).contains(square); };
  std::erase_if(now.lights, [&](const Light& light) { return is_off(light.at); });
  std::erase_if(now.lit, is_off);
  archive.accept(state.map.set_lighting(floor, std::move(now)));
}

void transfer_range(Archive& archive, State& state, int floor) {
  packs::PackFloor gone;
  packs::PackFloor& pack_floor = floor < 0 ? gone : state.pack_floors[floor];
  std::optional<double> wandering = pack_floor.wandering;
  archive.maybe(wandering, [&](double& chance) {
    archive.real(chance);
    if (archive.expect(chance >= 0 && chance <= 1, "a chance is out of range"))
      pack_floor.wandering = chance;
    note_setting(archive, state, "wandering", floor);
  });
  std::vector<int> joined(
      pack_floor.pool.begin() + static_cast<std::ptrdiff_t>(pack_floor.drawn_pool),
      pack_floor.pool.end());
  archive.list(joined, [&](int& kind) {
    archive.kind(kind);
    if (archive.ok() && kind >= 0) pack_floor.note_kind(kind);
  });
  bool laid = floor >= state.own_floors() && pack_floor.surveyed;
  archive.flag(laid);
  if (laid) {
    const map::Grid* grid = unchanged_grid(archive, state, floor);
    pack_floor.surveyed = grid != nullptr;
    transfer_squares(archive, grid, pack_floor.spawn_points);
    transfer_squares(archive, grid, pack_floor.room_middles);
  }
  archive.extras([&] { transfer_lighting(archive, state, floor); });
}

void transfer_zones(Archive& archive, std::vector<Area>& zones) {
  constexpr Size nowhere{0, 0};
  archive.take_losses();
  archive.list(zones, [&](Area& zone) {
    archive.area(zone);
    if (archive.take_losses().any()) zone.size = nowhere;
  });
  std::erase_if(zones, [&](const Area& zone) { return zone.size == nowhere; });
}

void transfer_tour(Archive& archive, const map::Grid* grid, packs::Group& group) {
  const auto [last, present] = group.tour.value_or(packs::Tour{});
  std::vector<Point> points{last.start, last.goal, present.start, present.goal};
  transfer_squares(archive, grid, points);
  group.tour.reset();
  if (grid != nullptr && archive.expect(points.size() == 4 && group.leg_began != never &&
                                            grid->square_count() <= packs::Rounds::most_squares,
                                        "a pack's tour makes no sense"))
    group.tour = packs::Tour{{points[0], points[1]}, {points[2], points[3]}};
}

void transfer_group(Archive& archive, const State& state, packs::Group& group) {
  archive.id(group.key);
  archive.name(group.name);
  archive.floor(group.origin);
  archive.floor(group.floor);
  const Losses losses = archive.take_losses();
  if (losses.of(group.origin) != nullptr) archive.update->uprooted.push_back(group.id());
  archive.flag(group.wanderer);
  archive.list(group.members, [&](BodyId& member) { archive.id(member); });
  const map::Grid* grid =
      unchanged_grid(archive, state, losses.of(group.floor) != nullptr ? -1 : group.floor);
  transfer_squares(archive, grid, group.route);
  // With no route it means nothing, and the first release could leave any number there.
  const bool walks = !group.route.empty();
  std::uint32_t head = walks ? group.head : 0;
  archive.number(head, 0, walks ? std::ssize(group.route) - 1 : UINT32_MAX);
  if ((archive.reading() && walks) || archive.revising()) group.head = head;
  archive.id(group.walks);
  archive.time(group.last_death);
  archive.extras([&] {
    if (archive.extra("waits", group.waits)) group.waits = true;
    if (archive.extra("leg", group.leg_began != never)) archive.time(group.leg_began);
    if (archive.extra("tour", group.tour.has_value())) transfer_tour(archive, grid, group);
  });
}

}  // namespace

void transfer_timer(Archive& archive, State& state, motion::Timer& timer, Phase phase) {
  GameTime due = timer.due;
  archive.time_or_never(due);
  if (archive.reading() && archive.expect(due >= state.now, "something is due in the past"))
    state.agenda.set(timer, due, phase);
}

void transfer_clock(Archive& archive, State& state) {
  packs::Clock& clock = state.clock;
  archive.bits(state.seed);
  archive.word(state.driver);
  archive.time(state.now);
  archive.flag(clock.running);
  archive.number(clock.hour, 0, static_cast<std::int64_t>(limits::game_time_s));
  for (GameTime* time : {&clock.hour_began, &clock.stopped_for, &clock.stopped_at})
    archive.time(*time);
  archive.expect(to_seconds(state.now) <= limits::game_time_s && clock.stopped_at <= state.now &&
                     clock.hour_began <= clock.reading(state.now),
                 "the clock is ahead of the time");
  transfer_timer(archive, state, clock, Phase::hour);
  archive.extras([&] {
    if (archive.extra("paid_at", state.paid_at > state.now)) archive.time(state.paid_at);
  });
}

void transfer_packs(Archive& archive, State& state) {
  each_floor(archive, state, [&](int floor) { transfer_range(archive, state, floor); });
  transfer_zones(archive, state.forbidden);
  archive.id(state.last_pack);
  const std::size_t count = archive.count(state.groups.size());
  auto next = state.groups.begin();
  for (std::size_t i = 0; i < count && archive.ok(); ++i) {
    packs::Group read;
    packs::Group* group = archive.reading() ? &read : &next++->second;
    transfer_group(archive, state, *group);
    if (archive.reading()) {
      const bool in_order =
          read.key > (state.groups.empty() ? 0 : state.groups.rbegin()->second.key) &&
          read.key <= state.last_pack;
      if (!archive.expect(
              in_order && !read.members.empty() && !state.group_names.contains(read.name),
              "a pack is unsound"))
        return;
      group = &packs::index_group(state, std::move(read));
    }
    transfer_timer(archive, state, *group, Phase::pack);
  }
  archive.extras();
}

}  // namespace denizen::world
