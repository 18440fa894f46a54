#include "map/factions.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/try.hpp"
#include "map/validate.hpp"

namespace denizen::map {

Factions::Factions() : all_{{.id = "party"}, {.id = "monsters"}} { relate(); }

Result<FactionId> Factions::get(std::string_view name) const {
  if (name.empty()) return monsters;
  const auto found =
      std::find_if(all_.begin(), all_.end(), [&](const Faction& each) { return each.id == name; });
  if (found != all_.end()) return static_cast<FactionId>(found - all_.begin());
  std::vector<std::string_view> known;
  known.reserve(all_.size());
  for (const Faction& each : all_) known.emplace_back(each.id);
  return Error{ErrorCode::not_found, unknown("faction", name, known)};
}

Result<> Factions::define(std::span<const Faction> factions) {
  Factions next = *this;
  FactionSet given;
  for (const Faction& faction : factions) {
    const std::string pointer = pointer_to(faction.id);
    if (faction.id.empty()) return Error{ErrorCode::invalid, "a faction needs an id", pointer};
    DENIZEN_TRY(under(pointer, check_name(faction.id)));
    const auto known = next.get(faction.id);
    const std::size_t index = known ? *known : next.all_.size();
    if (index == limits::factions) {
      return Error{ErrorCode::limit,
                   "more than the limit of " + std::to_string(limits::factions) + " factions"};
    }
    if (given[index]) {
      return Error{ErrorCode::invalid, "there is already a faction " + in_quotes(faction.id),
                   pointer};
    }
    given[index] = true;
    (known ? next.all_[index] : next.all_.emplace_back()) = faction;
  }
  DENIZEN_TRY(next.relate());
  *this = std::move(next);
  return {};
}

Result<> Factions::read_list(std::string_view key, const std::vector<std::string>& names,
                             FactionSet& out) const {
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto id =
        names[i].empty() ? Error{ErrorCode::invalid, "a faction needs an id"} : get(names[i]);
    DENIZEN_TRY(under(key, i, id));
    out[*id] = true;
  }
  return {};
}

Result<> Factions::relate() {
  relations_.assign(all_.size(), {});
  for (std::size_t id = 0; id < all_.size(); ++id) {
    const Faction& faction = all_[id];
    Relations& own = relations_[id];
    const std::string pointer = pointer_to(faction.id);
    own.hunts[party] = !faction.hunts && id != party;
    if (faction.hunts) {
      DENIZEN_TRY(under(pointer, read_list("/hunts", *faction.hunts, own.hunts)));
    }
    DENIZEN_TRY(under(pointer, read_list("/flees", faction.flees, own.flees)));
    own.hunts &= ~own.flees;
    if (own.hunts[party] && !relations_[party].flees[id]) relations_[party].hunts[id] = true;
  }
  for (std::size_t id = 0; id < all_.size(); ++id) {
    for (std::size_t other = 0; other < all_.size(); ++other)
      relations_[other].heeded_by[id] = relations_[id].hunts[other] || relations_[id].flees[other];
    // The party's side heeds a body of any faction that has been set on it.
    relations_[id].heeded_by[party] = true;
  }
  return {};
}

}  // namespace denizen::map
