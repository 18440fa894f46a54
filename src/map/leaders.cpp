#include "map/leaders.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"

namespace denizen::map {
namespace {

struct Follower {
  std::string_view leader;
  const MonsterDef* walk = nullptr;  // The monster from which it was first come to.
};
using Followers = std::map<std::string_view, Follower>;

/// The name at which the chain of leaders comes back to itself, if it does.
std::string_view find_ring(Followers& followers, const MonsterDef& start) {
  for (auto link = followers.find(start.id); link != followers.end();
       link = followers.find(link->second.leader)) {
    if (link->second.walk != nullptr) return link->second.walk == &start ? link->first : "";
    link->second.walk = &start;
    if (link->second.leader == party_leader) break;
  }
  return {};
}

std::string fault_of(Followers& followers, const MonsterDef& monster,
                     const std::function<bool(std::string_view)>& is_outsider, ErrorCode& code) {
  if (monster.leader.empty() || monster.leader == party_leader) return {};
  if (!followers.contains(monster.leader) && !is_outsider(monster.leader)) {
    std::vector<std::string_view> known{party_leader};
    for (const auto& entry : followers) known.push_back(entry.first);
    code = ErrorCode::not_found;
    return unknown("leader", monster.leader, known);
  }
  const std::string_view ring = find_ring(followers, monster);
  if (ring.empty()) return {};
  const std::string_view next = followers[ring].leader;
  return "the leaders make a ring: " + in_quotes(ring) + " follows " +
         (next == ring ? "itself" : in_quotes(next) + ", who in the end follows it");
}

}  // namespace

Result<> check_leaders(std::span<const FloorDef> floors,
                       const std::function<bool(std::string_view)>& is_outsider) {
  const auto has_companion = [](const FloorDef& floor) {
    return std::any_of(floor.monsters.begin(), floor.monsters.end(),
                       [](const MonsterDef& monster) { return !monster.leader.empty(); });
  };
  if (std::none_of(floors.begin(), floors.end(), has_companion)) return {};
  Followers followers;
  for (const FloorDef& floor : floors) {
    for (const MonsterDef& monster : floor.monsters) {
      if (!monster.id.empty()) followers[monster.id] = {monster.leader};
    }
  }
  for (std::size_t floor = 0; floor < floors.size(); ++floor) {
    for (std::size_t i = 0; i < floors[floor].monsters.size(); ++i) {
      ErrorCode code = ErrorCode::invalid;
      std::string fault = fault_of(followers, floors[floor].monsters[i], is_outsider, code);
      if (fault.empty()) continue;
      return Error{code, std::move(fault),
                   '/' + std::to_string(floor) + "/monsters/" + std::to_string(i) + "/leader"};
    }
  }
  return {};
}

}  // namespace denizen::map
