#include "packs/tours.hpp"

#include "core/prefetch.hpp"
#include "packs/formation.hpp"
#include "packs/goals.hpp"

namespace denizen::packs {
namespace {

/// Its members stay as they are for as long as a tour lasts.
Rounds::Hold& hold_of(State& state, Group& group) {
  if (!group.tour || !state.rounds.is_good(state, group.hold)) {
    group.hold =
        state.rounds.hold(state, group.floor, common_physique(state.map, travellers(state, group)),
                          list_goals(state, group.floor));
  }
  return group.hold;
}

/// Holds the first of its drawn walks from there that `suits`, or none.
template <class Suits>
void draw_walk(State& state, Group& group, std::uint16_t start, const Suits& suits) {
  Rounds::Hold& hold = group.hold;
  Rounds::Table& table = *hold.table;
  for (const std::uint32_t goal :
       draw_goals(state, group, table.goals(), table.start(start), table.body())) {
    hold.goal = goal;
    hold.walk = &table.walk(start, goal);
    if (suits(*hold.walk)) return;
  }
  hold.walk = nullptr;
}

}  // namespace

std::optional<GameTime> begin_round(State& state, Group& group, Point from) {
  if (!group.tour && state.map.grid(group.floor).square_count() > Rounds::most_squares)
    return std::nullopt;
  const Rounds::Hold& hold = hold_of(state, group);
  if (hold.walk == nullptr || !hold.walk->exists()) {
    const auto start = hold.table->start_at(from);
    if (!start) return std::nullopt;
    draw_walk(state, group, *start, [](const Rounds::Walk& walk) { return walk.exists(); });
    if (hold.walk == nullptr) return std::nullopt;
  }
  ++group.walks;
  group.tour = Tour{group.tour ? group.tour->last : Round{from, from},
                    {from, hold.table->goals()[hold.goal]}};
  return walk_time(hold.walk->cost, state.map.square(), hold.speed);
}

Point end_round(State& state, Group& group) {
  const Round round = group.tour->present;
  const Rounds::Hold& hold = hold_of(state, group);
  Rounds::Table& table = *hold.table;
  const Rounds::Walk* walk = hold.walk != nullptr ? hold.walk : table.find(round);
  const Point end = walk != nullptr ? table.start(walk->end) : round.start;
  group.tour = Tour{round, {end, end}};
  if (walk == nullptr) return end;
  if (table.may_open_doors(state, *walk))
    table.open_doors(state, *travellers(state, group).front(), round);
  // The next is drawn now, so that it can be fetched from memory while other packs move.
  draw_walk(state, group, walk->end, [](const Rounds::Walk& next) {
    prefetch(&next, sizeof next);
    return true;
  });
  return end;
}

void unfold_tour(State& state, Group& group) {
  Rounds::Table& table = *hold_of(state, group).table;
  const auto [last, present] = *group.tour;
  group.route.assign(1, last.start);
  table.trace(last, group.route);
  // A door that has opened since may have changed where that ended.
  if (group.route.back() != present.start) group.route.assign(1, present.start);
  group.head = static_cast<std::uint32_t>(group.route.size() - 1);
  table.trace(present, group.route);
}

}  // namespace denizen::packs
