#include "io/maps/map_stack.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/maps/map_folder.hpp"
#include "io/maps/map_gatherer.hpp"

namespace denizen::io {
namespace {

std::vector<Place> places_of(Glyph glyph, const DungeonDef& def, int floor) {
  std::vector<Place> places;
  const std::vector<std::string>& rows = def.floors[floor].rows;
  for (int y = 0; y < std::ssize(rows); ++y) {
    std::string_view row = rows[y];
    for (int x = 0; !row.empty() && places.size() <= limits::ways; ++x) {
      if (take_code_point(row) == glyph) places.push_back({floor, x, y});
    }
  }
  return places;
}

/// Leads each `>` of a floor to a `<` of the next, in reading order.
void add_drawn_stairs(DungeonDef& def, int upper) {
  const std::vector<Place> down = places_of(U'>', def, upper);
  const std::vector<Place> up = places_of(U'<', def, upper + 1);
  for (std::size_t i = 0; i < std::min(down.size(), up.size()); ++i) {
    if (def.ways.size() <= limits::ways)
      def.ways.push_back({.kind = WayKind::stair, .ends = {down[i], up[i]}});
  }
}

class MapStack {
 public:
  explicit MapStack(const ReadOptions& options)
      : options_(options), gatherer_(def_, options.note) {}

  /// `id` is for its floor, if it has only one.
  Result<> add(const std::filesystem::path& path, const std::string& id) {
    auto text = reader_of(options_)(path);
    DENIZEN_TRY(text);
    const auto source = Source::from(path, std::move(*text));
    DENIZEN_TRY(source);
    auto loaded = read_map(*source, {options_.blocked, options_.legend}, options_);
    DENIZEN_TRY(loaded);
    if (!*loaded) return in_file(path, {ErrorCode::invalid, "this " + std::string(not_a_map)});
    const LoadedMap& map = maps_.emplace_back(std::move(**loaded));
    const std::vector<FloorDef>& levels = map.contents.floors;
    tops_.push_back(static_cast<int>(def_.floors.size()));
    for (int level = 0; level < std::ssize(levels); ++level) {
      def_.floors.push_back({.id = fresh_id(levels.size() == 1 ? id : levels[level].id)});
      if (const auto taken = gatherer_.take(map, level); !taken)
        return in_file(path, taken.error());
      // Heights in one file say nothing of where it lies under another.
      def_.floors.back().elevation_m.reset();
    }
    return {};
  }

  Result<> add_listed(std::span<const std::filesystem::path> files) {
    const std::vector<std::string> ids = ids_for(files);
    for (std::size_t i = 0; i < ids.size(); ++i) {
      DENIZEN_TRY(add(files[i], ids[i]));
    }
    return {};
  }

  Result<Dungeon> finish() {
    gatherer_.join_ways();
    std::set<int> linked;
    for (const Way& way : def_.ways) {
      if (way.ends[0].floor != way.ends[1].floor)
        linked.insert(std::max(way.ends[0].floor, way.ends[1].floor));
    }
    for (std::size_t file = 1; file < maps_.size(); ++file) {
      if (!linked.contains(tops_[file])) add_drawn_stairs(def_, tops_[file] - 1);
    }
    return gatherer_.finish(
        [&](const Error& error) { return in_file(file_at_fault(error), error); });
  }

 private:
  std::string fresh_id(std::string id) {
    if (id.empty() || ids_.contains(id))
      id = unused_name(id, def_.floors.size() + 1,
                       [&](const auto& name) { return ids_.contains(name); });
    ids_.insert(id);
    return id;
  }

  const std::filesystem::path& file_at_fault(const Error& error) const {
    constexpr std::string_view floors = "/floors/";
    std::string_view pointer = error.pointer;
    if (!pointer.starts_with(floors)) return maps_.front().path;
    pointer.remove_prefix(floors.size());
    const int floor = to_integer<int>(pointer.substr(0, pointer.find('/'))).value_or(0);
    return maps_[std::upper_bound(tops_.begin(), tops_.end(), floor) - tops_.begin() - 1].path;
  }

  const ReadOptions& options_;
  DungeonDef def_;
  MapGatherer gatherer_;
  std::deque<LoadedMap> maps_;
  std::vector<int> tops_;  ///< The first floor of each map.
  std::set<std::string> ids_;
};

}  // namespace

Result<Dungeon> dungeon_of_map(const LoadedMap& map, const Note& note) {
  DungeonDef def{.name = map.contents.name};
  MapGatherer gatherer(def, note);
  const std::vector<FloorDef>& levels = map.contents.floors;
  for (int level = 0; level < std::ssize(levels); ++level) {
    const bool is_bare = levels.size() == 1 && FloorSource{&map}.path() == map.path;
    def.floors.push_back({.id = is_bare ? "main" : levels[level].id});
    if (const auto taken = gatherer.take(map, level); !taken)
      return in_file(map.path, taken.error());
  }
  return gatherer.finish([&](const Error& error) { return in_file(map.path, error); });
}

Result<Dungeon> dungeon_of_listed_maps(std::span<const std::filesystem::path> files,
                                       const ReadOptions& options) {
  MapStack stack(options);
  DENIZEN_TRY(stack.add_listed(files));
  return stack.finish();
}

Result<Dungeon> dungeon_of_maps(std::span<const std::filesystem::path> paths,
                                const ReadOptions& options) {
  MapStack stack(options);
  for (const std::filesystem::path& path : paths) {
    if (!is_folder(path, options)) {
      DENIZEN_TRY(stack.add(path, stem_of(path)));
      continue;
    }
    const auto files = maps_in(path);
    DENIZEN_TRY(files);
    DENIZEN_TRY(stack.add_listed(*files));
  }
  return stack.finish();
}

}  // namespace denizen::io

namespace denizen {

Result<Dungeon> read_floors(std::span<const std::filesystem::path> paths,
                            const ReadOptions& options) {
  if (paths.empty()) return Error{ErrorCode::invalid, "a dungeon needs at least one map file"};
  if (paths.size() == 1) return read_dungeon(paths.front(), options);
  return io::dungeon_of_maps(paths, options);
}

}  // namespace denizen
