#include "packs/legs.hpp"

#include <algorithm>

#include "mind/attention/waiting.hpp"
#include "motion/control.hpp"
#include "motion/editing.hpp"
#include "motion/placing.hpp"
#include "motion/weighing.hpp"
#include "packs/formation.hpp"
#include "packs/tours.hpp"

namespace denizen::packs {
namespace {

using mind::Actor;

/// Nothing but its pack has a say in what it does.
bool is_carefree(const State& state, const Actor& member, int floor) {
  const auto follower = state.followers.lower_bound({member.id(), BodyId::none});
  const bool leads = follower != state.followers.end() && follower->first == member.id();
  return !leads && !member.is_companion() && !member.patrols() && !member.is_sent() &&
         !motion::is_swayable(state, member) && member.watched() == BodyId::none &&
         !member.mind.stranded && !member.mind.asleep && member.driver == Driver::library &&
         member.doing() == motion::Doing::standing && !member.frozen(state.now) &&
         !breaks_quiet(member) && member.mind.mode == mind::Mode::calm && !member.mind.strayed &&
         !member.aside() && !member.is_planning() && member.at.floor == floor;
}

bool all_carefree(const State& state, const Group& group, std::span<Actor* const> members) {
  return std::all_of(members.begin(), members.end(),
                     [&](const Actor* member) { return is_carefree(state, *member, group.floor); });
}

bool is_quiet(const State& state, int floor) {
  const auto& bodies = state.floors[floor].bodies;
  return std::none_of(bodies.begin(), bodies.end(),
                      [](motion::Mover* body) { return breaks_quiet(mind::actor_of(*body)); });
}

/// An update may have taken a loaded route away, and a damaged save may hold anything.
bool is_a_walk(const std::vector<Point>& route) {
  const auto leaps = [](Point from, Point to) {
    return distance({on_floor(0, from)}, {on_floor(0, to)}) != 1;
  };
  return !route.empty() && std::adjacent_find(route.begin(), route.end(), leaps) == route.end();
}

/// Follows the route from its head for no longer than `most`. Gives the place on it, and the time.
std::pair<std::uint32_t, GameTime> walk_for(const State& state, const Group& group,
                                            const map::Physique& common, GameTime most) {
  const nav::StepRule rule(state.map, group.floor, common);
  std::uint32_t head = group.head;
  GameTime time{};
  Cost last_cost = -1;
  GameTime step{};
  for (; head + 1 < group.route.size(); ++head) {
    const Point to = group.route[head + 1];
    const Cost cost = rule.length(to - group.route[head]) * rule.dearest(to);
    if (std::exchange(last_cost, cost) != cost)
      step = walk_time(cost, state.map.square(), common.speed);
    if (step > most - time) break;
    time += step;
  }
  return {head, time};
}

void lift(State& state, Group& group, std::span<Actor* const> members) {
  for (Actor* member : members) {
    mind::await_change(state, *member, mind::Awaits::nothing);
    motion::begin_unseen_walk(state, *member);
  }
  std::vector<PackId>& legs = state.pack_floors[group.floor].legs;
  legs.insert(std::lower_bound(legs.begin(), legs.end(), group.id()), group.id());
}

/// Makes a place on the route its home, and gives that.
Place join_file(const Group& group, Actor& member, std::size_t index) {
  if (index > 0) member.facing = motion::direction_of(group.route[index] - group.route[index - 1]);
  return member.mind.home = on_floor(group.floor, group.route[index]);
}

/// Each goes to its place in the file, or to the nearest that is free.
void seat(State& state, Group& group, std::span<Actor* const> members, std::uint32_t head,
          std::size_t apart) {
  std::size_t behind = 0;
  for (Actor* member : members) {
    Place wanted = member->at;
    if (head > group.head && behind <= head) wanted = join_file(group, *member, head - behind);
    behind += apart;
    member->at = motion::has_room(state, *member, member->physique, wanted)
                     ? wanted
                     : motion::nearest_room(state, *member, wanted).value_or(wanted);
    motion::put_on(state, *member);
  }
  group.head = head;
}

/// Gives one on a tour its route, and its members the places where its present round began.
void unfold(State& state, Group& group, std::span<Actor* const> members) {
  const map::Physique common = common_physique(state.map, members);
  unfold_tour(state, group);
  std::size_t behind = 0;
  for (Actor* member : members) {
    // In the first round, the others begin where they stood.
    if (behind <= group.head || group.tour->last.start != group.tour->last.goal)
      member->at =
          join_file(group, *member, group.head - std::min<std::size_t>(behind, group.head));
    behind += spacing(common);
  }
}

/// For a pack that is on the grid again for good.
void close_leg(State& state, Group& group, const Actor* opener, std::uint32_t from) {
  group.leg_began = never;
  group.tour.reset();
  std::erase(state.pack_floors[group.floor].legs, group.id());
  if (opener == nullptr) return;
  motion::open_doors_along(state, *opener, group.floor,
                           std::span(group.route).subspan(from, group.head + 1 - from));
}

bool is_disturbed(State& state, const ShownFloor& shown) {
  const auto is_moved = [&](const ShownFloor::Member& seen) {
    const Actor* member = state.roster.find(seen.id);
    return member == nullptr || !member->alive() || member->due != never ||
           !is_carefree(state, *member, shown.floor);
  };
  return shown.edits != state.floors[shown.floor].edits || !is_quiet(state, shown.floor) ||
         std::any_of(shown.members.begin(), shown.members.end(), is_moved);
}

void hide(State& state, const ShownFloor& shown) {
  for (const ShownFloor::Member& was : shown.members) {
    Actor& member = *state.roster.find(was.id);
    motion::begin_unseen_walk(state, member);
    member.at = was.at;
    member.mind.home = was.home;
    member.facing = was.facing;
  }
  for (const auto& [id, head] : shown.heads) {
    Group& group = *state.find_group(id);
    group.head = head;
    if (group.tour) group.route.clear();
  }
}

/// The host may have killed, moved or removed any of them since they were shown.
void keep(State& state, const ShownFloor& shown) {
  for (const auto& [id, head] : shown.heads) {
    if (Group* group = state.find_group(id)) break_off_leg(state, *group, head);
  }
  state.pack_floors[shown.floor].legs.clear();
}

}  // namespace

std::optional<GameTime> begin_leg(State& state, Group& group) {
  if (!state.rules().quiet_floors || group.head + 1 >= group.route.size()) return std::nullopt;
  const std::vector<Actor*>& members = travellers(state, group);
  if (!all_carefree(state, group, members) || !is_quiet(state, group.floor)) return std::nullopt;
  group.leg_began = state.now;
  lift(state, group, members);
  return walk_for(state, group, common_physique(state.map, members), never).second;
}

std::optional<GameTime> begin_tour(State& state, Group& group, Point from) {
  if (!state.rules().quiet_floors) return std::nullopt;
  const std::vector<Actor*>& members = travellers(state, group);
  if (!all_carefree(state, group, members) || !is_quiet(state, group.floor)) return std::nullopt;
  const auto time = begin_round(state, group, from);
  if (!time) return time;
  group.leg_began = state.now;
  lift(state, group, members);
  return time;
}

std::optional<GameTime> continue_tour(State& state, Group& group) {
  if (!group.waits) return arrive(state, group, end_round(state, group));
  const auto time = begin_round(state, group, group.tour->present.start);
  if (!time) return time;
  group.waits = false;
  group.leg_began = state.now;
  return time;
}

void end_leg(State& state, Group& group) {
  const std::vector<Actor*>& members = travellers(state, group);
  const bool was_on_tour = group.tour.has_value();
  if (was_on_tour) unfold(state, group, members);
  const std::uint32_t from = group.head;
  seat(state, group, members, static_cast<std::uint32_t>(group.route.size() - 1),
       spacing(common_physique(state.map, members)));
  close_leg(state, group, was_on_tour ? nullptr : members.front(), from);
  if (was_on_tour) group.route.clear();
  for (Actor* member : members) {
    member->mind.home = member->at;  // Which is beside its place in the file, if that is taken.
    motion::end_unseen_walk(*member);
  }
}

bool resume_leg(State& state, Group& group) {
  const std::vector<Actor*>& members = travellers(state, group);
  const bool can = group.leg_began <= state.now && !members.empty() &&
                   (group.tour || is_a_walk(group.route)) && all_carefree(state, group, members);
  if (can) lift(state, group, members);
  if (can && group.tour) group.route.clear();
  return can;
}

void break_off_leg(State& state, Group& group, std::uint32_t from) {
  const std::vector<Actor*>& members = travellers(state, group);
  close_leg(state, group, members.empty() || !is_a_walk(group.route) ? nullptr : members.front(),
            from);
  if (!members.empty() && !group.waits) state.agenda.set(group, state.now, motion::Phase::pack);
  for (Actor* member : members) motion::wake(state, *member);
}

void show_legs(State& state, int floor) {
  if (!state.map.has_floor(floor) || state.pack_floors[floor].legs.empty()) return;
  const std::vector<PackId>& legs = state.pack_floors[floor].legs;
  if (std::any_of(state.shown.begin(), state.shown.end(),
                  [&](const ShownFloor& shown) { return shown.floor == floor; }))
    return;
  ShownFloor& shown = state.shown.emplace_back(ShownFloor{floor, state.floors[floor].edits});
  for (const PackId id : legs) {
    Group& group = *state.find_group(id);
    const std::vector<Actor*>& members = travellers(state, group);
    for (const Actor* member : members)
      shown.members.push_back({member->id(), member->at, member->mind.home, member->facing});
    if (group.tour) unfold(state, group, members);
    shown.heads.emplace_back(id, group.head);
    const map::Physique common = common_physique(state.map, members);
    seat(state, group, members, walk_for(state, group, common, state.now - group.leg_began).first,
         spacing(common));
    if (!group.waits) continue;
    group.route.clear();
    for (Actor* member : members) {
      member->mind.home = member->at;
      motion::rest_from_unseen_walk(*member);
    }
  }
}

void show_all_legs(State& state) {
  for (int floor = 0; floor < state.map.floor_count(); ++floor) show_legs(state, floor);
}

void hide_legs(State& state) {
  for (; !state.shown.empty(); state.shown.pop_back()) hide(state, state.shown.back());
}

void review_legs(State& state) {
  std::sort(state.shown.begin(), state.shown.end(),
            [](const ShownFloor& a, const ShownFloor& b) { return a.floor < b.floor; });
  for (const ShownFloor& shown : state.shown)
    is_disturbed(state, shown) ? keep(state, shown) : hide(state, shown);
  state.shown.clear();
}

void wake_floor(State& state, int floor) {
  hide_legs(state);
  show_legs(state, floor);
  for (; !state.shown.empty(); state.shown.pop_back()) keep(state, state.shown.back());
}

void wake_all_floors(State& state) {
  for (int floor = 0; floor < state.map.floor_count(); ++floor) wake_floor(state, floor);
}

}  // namespace denizen::packs
