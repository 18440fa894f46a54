// How the members of a pack walk together.
#pragma once

#include <algorithm>
#include <span>

#include "packs/state.hpp"

namespace denizen::packs {

/// The living, the leader first.
inline std::vector<mind::Actor*>& travellers(State& state, const Group& group) {
  std::vector<mind::Actor*>& members = state.travellers;
  members.clear();
  for (const BodyId id : group.members) {
    if (mind::Actor* member = state.roster.find(id); member->alive()) members.push_back(member);
  }
  return members;
}

/// A body that goes only where all of them can, at the pace of the slowest.
inline map::Physique common_physique(map::Map& map, std::span<mind::Actor* const> members) {
  map::Physique common = members.front()->physique;
  for (const mind::Actor* member : members) {
    const map::Physique& own = member->physique;
    common = {.size = {std::max(common.size.w, own.size.w), std::max(common.size.h, own.size.h)},
              .width = std::max(common.width, own.width),
              .height = std::max(common.height, own.height),
              .speed = std::min(common.speed, own.speed),
              .flies = common.flies && own.flies,
              .opens_doors = common.opens_doors && own.opens_doors,
              .costs = map.join_costs(common.costs, own.costs)};
  }
  return common;
}

/// Squares along the route from one member's home to the next: a step reserves one ahead.
inline std::size_t spacing(const map::Physique& common) {
  return static_cast<std::size_t>(std::max(common.size.w, common.size.h)) + 1;
}

}  // namespace denizen::packs
