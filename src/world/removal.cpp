// The calls of World that take floors and ways out of it. Each is an update that is made in play,
// so what it does to bodies, packs and trails is the work of an adapting load.
#include <algorithm>

#include "core/text.hpp"
#include "core/try.hpp"
#include "mind/attention/leaders.hpp"
#include "motion/editing.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "packs/legs.hpp"
#include "world/loop.hpp"
#include "world/moves.hpp"
#include "world/save/nearest_place.hpp"
#include "world/save/rehouse.hpp"
#include "world/save/sections.hpp"
#include "world/save/settings.hpp"

namespace denizen {
namespace {

using mind::Actor;
using world::Archive;
using world::State;

constexpr int no_floor = -1;

std::optional<Place> room_beside(const State& state, const Actor& companion, Place leader) {
  const auto suits = [&](Place at) {
    return motion::has_room(state, companion, companion.physique, at) &&
           !state.map.pit_under(companion.physique, at);
  };
  const auto walked = motion::nearest_room(state, companion, leader);
  if (walked && suits(*walked)) return walked;
  return world::NearestPlace(state).find(companion, leader, suits);
}

/// Leaders come before their own companions. One for which there is no room stays, and so is lost.
void fetch_companions(State& state, int floor, const world::Update& update) {
  std::vector<std::pair<int, Actor*>> by_rank;
  update.each_body(state, [&](Actor& actor) {
    if (actor.at.floor != floor || !actor.is_companion()) return;
    int rank = 0;
    const Actor* head = &actor;
    for (; head != nullptr && head->role != Role::party; ++rank)
      head = mind::leader_of(state, *head);
    if (head != nullptr) by_rank.emplace_back(rank, &actor);
  });
  std::stable_sort(by_rank.begin(), by_rank.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& entry : by_rank) {
    Actor& companion = *entry.second;
    const Actor* leader = mind::leader_of(state, companion);
    while (leader->at.floor == floor) leader = mind::leader_of(state, *leader);
    packs::wake_floor(state, leader->at.floor);
    const auto room = room_beside(state, companion, leader->at);
    if (!room) continue;
    world::shift(state, companion, {}, [&] { motion::put_down(state, companion, *room); });
    if (companion.mind.home.floor == floor) companion.mind.home = *room;
  }
}

/// As a save of this World would be read by a dungeon that lacks the floor and the ways.
Archive::Numbering numbering_without(const map::Map& map, int floor, const std::vector<int>& ways) {
  Archive::Numbering numbering{.map = &map};
  for (int index = 0; index < map.floor_count(); ++index)
    numbering.floors.push_back(index == floor ? -1 : index);
  for (int index = 0; index < map.way_count(); ++index) numbering.ways.push_back(index);
  for (const int way : ways) numbering.ways[way] = -1;
  return numbering;
}

/// All on the floors that lose a way, and those elsewhere that have more in mind than their home.
std::vector<BodyId> bodies_concerned(State& state, int floor, const std::vector<int>& ways) {
  std::vector<bool> changes(state.map.floor_count());
  if (floor != no_floor) changes[floor] = true;
  for (const int way : ways) {
    for (const Place end : state.map.ways()[way].ends) changes[end.floor] = true;
  }
  const auto is_gone = [&](const Area& area) { return area.at.floor == floor && area != Area{}; };
  std::vector<BodyId> ids;
  state.roster.each([&](const Actor& actor) {
    const mind::Mind& mind = actor.mind;
    if (changes[actor.at.floor] || actor.character || mind.mode != mind::Mode::calm ||
        mind.home.floor == floor || is_gone(mind.last_known) ||
        is_gone(actor.intent().goal.target) ||
        std::find(ways.begin(), ways.end(), mind.refused_way) != ways.end())
      ids.push_back(actor.id());
  });
  return ids;
}

/// They are put at the end that they left, and make room for each other later.
void ground_climbers(State& state, const Archive::Numbering& numbering, world::Update& update) {
  update.each_body(state, [&](Actor& actor) {
    if (actor.doing() != motion::Doing::climbing || numbering.ways[actor.way_in().way] >= 0) return;
    if (actor.in_shaft() && numbering.floors[actor.at.floor] >= 0)
      update.strays[actor.id()] = actor.at.point();
    motion::pick_up(state, actor);
    motion::put_on(state, actor);
    motion::wake(state, actor);
  });
}

/// An index that is used again starts with no marks.
void unmark(State& state, const Archive::Numbering& numbering) {
  for (const world::Setting& setting : world::settings()) {
    if (setting.scope != world::Scope::floor && setting.scope != world::Scope::way) continue;
    const auto& now = setting.scope == world::Scope::floor ? numbering.floors : numbering.ways;
    std::erase_if(state.set_in_play.marks, [&](const world::SetInPlay::Mark& mark) {
      return mark.key == setting.key && now[mark.subject] < 0;
    });
  }
}

/// A game has them out of its physics until it is told.
void report_landings(State& state, const std::vector<BodyId>& climbers) {
  for (const BodyId id : climbers) {
    const Actor* actor = state.roster.find(id);
    if (actor == nullptr || actor->doing() == motion::Doing::climbing) continue;
    Event& event = state.emit(EventType::climb_end, actor);
    event.from = event.at = actor->at;
  }
}

void take_out(State& state, int floor, const std::vector<int>& ways) {
  packs::hide_legs(state);
  world::Update update{.in_play = true, .concerned = bodies_concerned(state, floor, ways)};
  std::vector<BodyId> climbers;
  update.each_body(state, [&](const Actor& actor) {
    if (actor.lifted()) packs::wake_floor(state, actor.at.floor);
    if (actor.role == Role::monster && actor.doing() == motion::Doing::climbing)
      climbers.push_back(actor.id());
  });
  if (floor != no_floor) fetch_companions(state, floor, update);
  Archive archive(Archive::Use::revise);
  archive.update = &update;
  archive.numbering = numbering_without(state.map, floor, ways);
  ground_climbers(state, archive.numbering, update);
  for (const auto revise : {world::transfer_packs, world::transfer_bodies, world::transfer_trails})
    revise(archive, state);
  world::evict(state, update);
  world::transfer_events(archive, state);
  unmark(state, archive.numbering);
  for (const int way : ways) {
    motion::way_changed(state, way);
    world::erase_way(state, way);
  }
  if (floor != no_floor) world::erase_floor(state, floor);
  world::close_last_gaps(state);
  // It fails only for a party member with no room, which then stays where it is.
  world::rehouse(state, {}, update);
  // Those that have been put out of a way look about, and are seen.
  for (const auto& stray : update.strays) {
    if (const Actor* actor = state.roster.find(stray.first))
      state.glimpses.push_back(actor->area());
  }
  report_landings(state, climbers);
  world::end_lost_orders(state, update);
  world::settle(state);
}

}  // namespace

Result<> World::remove_floor(int floor) {
  const map::Map& map = state_->map;
  DENIZEN_TRY(map.check_floor(floor));
  for (const Actor* member : state_->party) {
    if (member->at.floor != floor) continue;
    return Error{ErrorCode::invalid, "floor " + in_quotes(floor_id(floor)) +
                                         " cannot be removed while the party member " +
                                         in_quotes(member->name) + " is there"};
  }
  std::vector<int> ways;
  for (const map::Mouth mouth : map.floor(floor).mouths) {
    if (mouth.end == 0 || map.area_of(mouth.opposite()).at.floor != floor)
      ways.push_back(mouth.way);
  }
  take_out(*state_, floor, ways);
  return {};
}

Result<> World::remove_way(int way) {
  DENIZEN_TRY(state_->map.check_way(way));
  take_out(*state_, no_floor, {way});
  return {};
}

}  // namespace denizen
