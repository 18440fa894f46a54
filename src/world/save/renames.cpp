#include "world/save/renames.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "world/save/update.hpp"

namespace denizen::world {
namespace {

using SavedIds = std::map<std::string_view, std::size_t>;

/// One that the save does not know takes a saved id from its `was`. If another has that id now, the
/// id has been used again, and that other looks in its own `was` in turn.
template <class Def>
void follow_renames(const SavedIds& saved, const std::vector<Def>& defs, std::vector<int>& now) {
  for (int unknown = 0; unknown < std::ssize(defs); ++unknown) {
    if (saved.contains(defs[unknown].id)) continue;
    for (int seeker = unknown; seeker >= 0;) {
      int* best = nullptr;
      for (const std::string& id : defs[seeker].was) {
        const auto entry = saved.find(id);
        if (entry == saved.end()) continue;
        int& holder = now[entry->second];
        if (holder < 0 || (best == nullptr && defs[holder].id == id)) best = &holder;
      }
      seeker = best == nullptr ? -1 : std::exchange(*best, seeker);
    }
  }
}

/// Two kinds may become one, which two floors or ways cannot.
void follow_mergers(const SavedIds& saved, const std::vector<Kind>& kinds, std::vector<int>& now) {
  for (int kind = 0; kind < std::ssize(kinds); ++kind) {
    for (const std::string& id : kinds[kind].was) {
      if (const auto entry = saved.find(id); entry != saved.end() && now[entry->second] < 0)
        now[entry->second] = kind;
    }
  }
}

template <class Def>
constexpr std::pair renamed_or_removed{ChangeType::floor_renamed, ChangeType::floor_removed};
template <>
constexpr std::pair renamed_or_removed<Way>{ChangeType::way_renamed, ChangeType::way_removed};
template <>
constexpr std::pair renamed_or_removed<Kind>{ChangeType::kind_renamed, ChangeType::kind_removed};

}  // namespace

template <class Def>
std::vector<int> find_again(const std::vector<std::string>& ids, const std::vector<Def>& defs,
                            const map::Names& names, Update* update, std::span<const int> gaps) {
  std::vector<int> now;
  now.reserve(ids.size());
  for (const std::string& id : ids) now.push_back(names.find(id).value_or(-1));
  if (update == nullptr && gaps.empty()) return now;
  const std::vector<int> by_id = now;
  SavedIds saved;
  for (std::size_t i = 0; i < ids.size(); ++i) saved.emplace(ids[i], i);
  follow_renames(saved, defs, now);
  if constexpr (std::is_same_v<Def, Kind>) follow_mergers(saved, defs, now);
  const auto [renamed, removed] = renamed_or_removed<Def>;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (std::binary_search(gaps.begin(), gaps.end(), static_cast<int>(i))) continue;
    if (update == nullptr) {
      // One that has been renamed is refused, as if it were gone.
      if (now[i] != by_id[i]) now[i] = -1;
    } else if (now[i] < 0) {
      update->note(removed, ids[i], "is gone");
    } else if (defs[now[i]].id != ids[i]) {
      update->note(renamed, defs[now[i]].id, "was " + in_quotes(ids[i])).was = ids[i];
    }
  }
  return now;
}

using Ids = std::vector<std::string>;
template std::vector<int> find_again(const Ids&, const std::vector<FloorDef>&, const map::Names&,
                                     Update*, std::span<const int>);
template std::vector<int> find_again(const Ids&, const std::vector<Way>&, const map::Names&,
                                     Update*, std::span<const int>);
template std::vector<int> find_again(const Ids&, const std::vector<Kind>&, const map::Names&,
                                     Update*, std::span<const int>);

}  // namespace denizen::world
