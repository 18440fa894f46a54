// The calls of World about packs.
#include <algorithm>

#include "core/text.hpp"
#include "core/try.hpp"
#include "packs/arrival.hpp"
#include "packs/legs.hpp"
#include "world/loop.hpp"

namespace denizen {
namespace {

constexpr int largest_pack = 1000;

Pack describe(const packs::Group& group) {
  Pack pack{.id = group.id(),
            .name = group.name,
            .floor = group.origin,
            .wanderer = group.wanderer,
            .members = group.members};
  std::sort(pack.members.begin(), pack.members.end());
  for (std::size_t i = group.head; i < group.route.size(); ++i)
    pack.route.push_back(on_floor(group.floor, group.route[i]));
  return pack;
}

}  // namespace

std::vector<Pack> World::packs() const {
  packs::show_all_legs(*state_);
  std::vector<Pack> all;
  all.reserve(state_->groups.size());
  for (const auto& entry : state_->groups) all.push_back(describe(entry.second));
  return all;
}

Result<Pack> World::pack(PackId id) const {
  if (const packs::Group* group = state_->find_group(id)) {
    packs::show_legs(*state_, group->floor);
    return describe(*group);
  }
  return Error{ErrorCode::not_found,
               "there is no pack " + std::to_string(static_cast<std::uint32_t>(id))};
}

Result<PackId> World::spawn_pack(int floor, std::span<const std::string> kinds) {
  DENIZEN_TRY(state_->map.check_floor(floor));
  DENIZEN_TRY(
      check_range("the size of a pack", static_cast<double>(kinds.size()), 1, largest_pack));
  std::vector<int> indices;
  for (const std::string& kind : kinds) {
    const auto index = state_->map.kind_names().get(kind);
    DENIZEN_TRY(index);
    indices.push_back(*index);
  }
  packs::show_legs(*state_, floor);
  const packs::PackFloor before = state_->pack_floors[floor];
  world::survey(*state_, floor);
  const packs::Arrival arrival = packs::bring_pack(*state_, floor, indices);
  if (arrival.loss != RollLoss::none) {
    state_->pack_floors[floor] = before;
    return Error{ErrorCode::no_fit, "no pack can come in on floor " + in_quotes(floor_id(floor)) +
                                        ": " + std::string(name_of(arrival.loss))};
  }
  world::settle(*state_, floor);
  return arrival.pack;
}

Result<> World::set_forbidden_zones(std::span<const Area> zones) {
  for (const Area& zone : zones) {
    DENIZEN_TRY(state_->map.check_area(zone));
  }
  state_->forbidden.assign(zones.begin(), zones.end());
  return {};
}

Result<> World::set_wandering(int floor, double chance) {
  DENIZEN_TRY(state_->map.check_floor(floor));
  DENIZEN_TRY(check_range("wandering", chance, 0, 1));
  state_->pack_floors[floor].wandering = chance;
  state_->set_in_play.mark("wandering", floor);
  // An added floor may yet get its ways, which its spawn points keep away from.
  if (chance > 0 && floor < state_->own_floors()) world::survey(*state_, floor);
  return {};
}

Result<> World::set_pack_weights(std::span<const double> weights) {
  DENIZEN_TRY(
      state_->map.set_pack_weights(weights.empty() ? dungeon().def().pack_weights : weights));
  weights.empty() ? state_->set_in_play.unmark("pack_weights")
                  : state_->set_in_play.mark("pack_weights");
  return {};
}

std::vector<Point> World::spawn_points(int floor) const {
  if (!state_->map.has_floor(floor)) return {};
  // Those of the dungeon's own floors follow from how they were drawn, so to keep them changes
  // nothing.
  if (floor < state_->own_floors()) world::survey(*state_, floor);
  return world::spawn_points_of(*state_, floor);
}

}  // namespace denizen
