#include "io/maps/gazetteer.hpp"

#include <algorithm>

#include "core/area.hpp"
#include "io/file/file.hpp"

namespace denizen::io {
namespace {

constexpr std::size_t most_namesakes = 64;
/// A seeker's own, and enough to tell one other from several.
constexpr std::size_t landmarks_kept = 3;

/// `b` and `a/b` for `../a/b.tmx`, the longer first.
std::vector<std::string> tails_of(const std::filesystem::path& path) {
  const std::string stem = folded(stem_of(path));
  const std::string folder = folded(stem_of(path.parent_path()));
  if (folder.empty() || folder.starts_with('.')) return {stem};
  return {folder + '/' + stem, stem};
}

}  // namespace

Gazetteer::Gazetteer(std::span<const FloorSource> sources, const DungeonDef& def)
    : sources_(sources) {
  std::set<const LevelFindings*> seen;
  for (int floor = 0; floor < std::ssize(sources); ++floor) {
    const FloorSource& source = sources[floor];
    ids_.emplace(def.floors[floor].id, floor);
    std::set<std::string> names{folded(def.floors[floor].id)};
    if (source.map != nullptr) {
      if (source.map->contents.floors.size() == 1 || source.path() != source.map->path) {
        for (std::string& tail : tails_of(source.path())) names.insert(std::move(tail));
        folders_.insert(folded(stem_of(source.path().parent_path())));
      }
      if (source.drawn().id != "main") names.insert(folded(source.drawn().id));
    }
    for (const std::string& name : names) {
      if (aliases_[name].size() < most_namesakes) aliases_[name].push_back(floor);
    }
    if (!seen.insert(&source.findings()).second) continue;
    for (const auto& [name, landmark] : source.findings().landmarks) {
      if (landmarks_[name].size() < landmarks_kept) landmarks_[name].push_back({floor, &landmark});
    }
  }
}

std::optional<int> Gazetteer::nearest_of(const std::string& alias, int from) const {
  const auto found = aliases_.find(alias);
  if (found == aliases_.end()) return std::nullopt;
  const FloorSource& seeker = sources_[from];
  const auto nearness = [&](int floor) {
    const FloorSource& source = sources_[floor];
    if (source.map == nullptr || floor == from) return 0;
    if (source.path() == seeker.path()) return 3;
    return source.path().parent_path() == seeker.path().parent_path() ? 2 : 1;
  };
  return *std::max_element(found->second.begin(), found->second.end(),
                           [&](int a, int b) { return nearness(a) < nearness(b); });
}

std::optional<int> Gazetteer::floor_called(const std::string& name, int from) const {
  const std::string whole = folded(name);
  // A floor's own id comes before the name of a file, unless several floors answer to it.
  if (const auto id = ids_.find(name); id != ids_.end() && aliases_.at(whole).size() == 1)
    return id->second;
  if (const auto floor = nearest_of(whole, from)) return floor;
  const std::vector<std::string> tails = tails_of(path_from_utf8(whole));
  if (const auto floor = nearest_of(tails.front(), from); floor || tails.size() == 1) return floor;
  // The maps may have been copied out of the folder that the game keeps them in.
  const auto floor = nearest_of(tails.back(), from);
  const std::string folder = tails.front().substr(0, tails.front().find('/'));
  const bool is_clear = floor && floor != from && aliases_.at(tails.back()).size() == 1;
  return is_clear && !folders_.contains(folder) ? floor : std::nullopt;
}

std::optional<Gazetteer::Found> Gazetteer::landmark_on(int floor, const std::string& name,
                                                       Place seeker) const {
  const auto [first, past] = sources_[floor].findings().landmarks.equal_range(folded(name));
  auto next = first;
  if (next != past && on_floor(floor, next->second.at) == seeker) ++next;
  return next == past ? std::nullopt : std::optional(Found{floor, &next->second});
}

std::optional<Gazetteer::Found> Gazetteer::landmark_called(const std::string& name,
                                                           Place seeker) const {
  if (const auto near = landmark_on(seeker.floor, name, seeker)) return near;
  const auto all = landmarks_.find(folded(name));
  if (all == landmarks_.end()) return std::nullopt;
  std::vector<Found> others = all->second;
  std::erase_if(others, [&](const Found& found) { return found.floor == seeker.floor; });
  return others.size() == 1 ? std::optional(others.front()) : std::nullopt;
}

}  // namespace denizen::io
