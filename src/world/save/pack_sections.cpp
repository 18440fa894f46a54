// The clock, and the packs with what each floor holds for them.
#include "packs/membership.hpp"
#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

using motion::Phase;

void transfer_squares(Archive& archive, const map::Grid& grid, std::vector<Point>& points) {
  archive.list(points, [&](Point& point) {
    archive.point(point);
    archive.expect(grid.contains(point), "a square is off its floor");
  });
}

void transfer_range(Archive& archive, State& state, int floor) {
  packs::PackFloor& pack_floor = state.pack_floors[floor];
  const bool own = floor < state.own_floors();
  // What the host has changed; the rest comes from the dungeon, retuned or not.
  std::optional<double> wandering;
  if (pack_floor.wandering !=
      state.floor_def(floor).wandering.value_or(state.dungeon.def().wandering))
    wandering = pack_floor.wandering;
  archive.maybe(wandering, [&](double& chance) {
    archive.real(chance);
    if (archive.expect(chance >= 0 && chance <= 1, "a chance is out of range"))
      pack_floor.wandering = chance;
  });
  std::vector<int> joined(
      pack_floor.pool.begin() + static_cast<std::ptrdiff_t>(pack_floor.drawn_pool),
      pack_floor.pool.end());
  archive.list(joined, [&](int& kind) {
    archive.kind(kind);
    if (archive.ok()) pack_floor.note_kind(kind);
  });
  bool laid = !own && pack_floor.surveyed;
  archive.flag(laid);
  if (!laid) return;
  pack_floor.surveyed = true;
  transfer_squares(archive, state.map.grid(floor), pack_floor.spawn_points);
  transfer_squares(archive, state.map.grid(floor), pack_floor.room_middles);
}

void transfer_group(Archive& archive, const State& state, packs::Group& group) {
  archive.id(group.key);
  archive.name(group.name);
  archive.floor(group.origin);
  archive.floor(group.floor);
  archive.flag(group.wanderer);
  archive.list(group.members, [&](BodyId& member) { archive.id(member); });
  transfer_squares(archive, state.map.grid(group.floor), group.route);
  archive.number(group.head, 0,
                 std::max<std::int64_t>(0, static_cast<std::int64_t>(group.route.size()) - 1));
  archive.id(group.walks);
  archive.time(group.last_death);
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
  archive.choice(state.driver, Driver::host);
  archive.time(state.now);
  archive.flag(clock.running);
  archive.number(clock.hour, 0, static_cast<std::int64_t>(limits::game_time_s));
  for (GameTime* time : {&clock.hour_began, &clock.stopped_for, &clock.stopped_at})
    archive.time(*time);
  archive.expect(to_seconds(state.now) <= limits::game_time_s && clock.stopped_at <= state.now &&
                     clock.hour_began <= clock.reading(state.now),
                 "the clock is ahead of the time");
  transfer_timer(archive, state, clock, Phase::hour);
}

void transfer_packs(Archive& archive, State& state) {
  each_floor(archive, state, [&](int floor) { transfer_range(archive, state, floor); });
  archive.list(state.forbidden, [&](Area& zone) { archive.area(zone); });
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
}

}  // namespace denizen::world
