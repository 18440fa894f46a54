#include "io/maps/map_stack.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/file/named_files.hpp"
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
  MapStack(const ReadOptions& options, std::filesystem::path project, Notebook& notebook)
      : options_(options), project_(std::move(project)), gatherer_(def_, notebook) {}

  /// `id` is for its floor, if it has only one. With none, it is the only map.
  Result<> add(LoadedMap loaded, const std::optional<std::string>& id) {
    const LoadedMap& map = maps_.emplace_back(std::move(loaded));
    const std::vector<FloorDef>& levels = map.contents.floors;
    const bool is_bare = levels.size() == 1 && (id || FloorSource{&map}.path() == map.path);
    if (!id) def_.name = map.contents.name;
    tops_.push_back(static_cast<int>(def_.floors.size()));
    for (int level = 0; level < std::ssize(levels); ++level) {
      def_.floors.push_back(
          {.id = fresh_id(is_bare ? id.value_or("main") : levels[level].id, ids_)});
      if (const auto taken = gatherer_.take(map, level); !taken)
        return in_file(map.path, taken.error());
      // Heights in one file say nothing of where it lies under another.
      if (id) def_.floors.back().elevation_m.reset();
    }
    return {};
  }

  Result<> add(const Source& source, const std::optional<std::string>& id) {
    const auto [known, is_new] = projects_.emplace(source.path.parent_path(), project_);
    if (is_new && project_.empty()) known->second = project_of(source.path, options_);
    auto loaded =
        read_map(source, {options_.blocked, options_.legend, {}, known->second}, options_);
    DENIZEN_TRY(loaded);
    if (*loaded) return add(std::move(**loaded), id);
    return in_file(source.path, {ErrorCode::invalid, "this " + std::string(not_a_map)});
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
  const std::filesystem::path& file_at_fault(const Error& error) const {
    constexpr std::string_view floors = "/floors/";
    std::string_view pointer = error.pointer;
    if (!pointer.starts_with(floors)) return maps_.front().path;
    pointer.remove_prefix(floors.size());
    const int floor = to_integer<int>(pointer.substr(0, pointer.find('/'))).value_or(0);
    return maps_[std::upper_bound(tops_.begin(), tops_.end(), floor) - tops_.begin() - 1].path;
  }

  const ReadOptions& options_;
  std::filesystem::path project_;
  std::map<std::filesystem::path, std::filesystem::path> projects_;  ///< By folder.
  DungeonDef def_;
  MapGatherer gatherer_;
  std::deque<LoadedMap> maps_;
  std::vector<int> tops_;  ///< The first floor of each map.
  std::set<std::string> ids_;
};

/// Stacks the maps, and again for each piece of advice that has to be tried.
Result<Dungeon> stack_and_tell(const ReadOptions& options, Guesses* table,
                               const std::filesystem::path& project,
                               const std::function<Result<>(MapStack&)>& add_maps) {
  const auto gather = [&](const ReadOptions& tried, Notebook& notebook) -> Result<Dungeon> {
    MapStack stack(tried, project, notebook);
    DENIZEN_TRY(add_maps(stack));
    return stack.finish();
  };
  Notebook notebook;
  auto dungeon = gather(options, notebook);
  if (!dungeon || !options.note) return dungeon;
  give_advice(notebook, [&](const Entries& entries, Notebook& outcome) {
    ReadOptions tried = options;
    tried.note = {};
    tried.legend.insert(tried.legend.end(), entries.begin(), entries.end());
    return static_cast<bool>(gather(tried, outcome));
  });
  notebook.tell(options.note, table);
  return dungeon;
}

/// The files of each group are named together.
Result<Dungeon> dungeon_of_groups(std::vector<Paths> groups, const ReadOptions& options,
                                  Guesses* table) {
  std::filesystem::path project;
  for (Paths& files : groups) {
    const auto found = std::find_if(files.begin(), files.end(), is_tiled_project);
    if (found != files.end()) project = *found;
    std::erase_if(files, is_tiled_project);
  }
  std::erase(groups, Paths());
  if (groups.empty())
    return in_file(project, {ErrorCode::invalid, "this is a Tiled project, so give its maps too"});
  return stack_and_tell(options, table, project, [&](MapStack& stack) -> Result<> {
    for (const Paths& files : groups) {
      const std::vector<std::string> ids = ids_for(files);
      for (std::size_t i = 0; i < ids.size(); ++i) {
        auto text = reader_of(options)(files[i]);
        const auto source = text ? Source::from(files[i], std::move(*text)) : text.error();
        DENIZEN_TRY(source ? stack.add(*source, ids[i]) : source.error());
      }
    }
    return {};
  });
}

}  // namespace

Result<Dungeon> dungeon_of_map(LoadedMap map, const Source& source, const ReadOptions& options,
                               Guesses* table) {
  bool is_again = false;
  return stack_and_tell(options, table, {}, [&](MapStack& stack) {
    return std::exchange(is_again, true) ? stack.add(source, {}) : stack.add(std::move(map), {});
  });
}

Result<Dungeon> dungeon_of_listed_maps(std::span<const std::filesystem::path> files,
                                       const ReadOptions& options, Guesses* table) {
  return dungeon_of_groups({Paths(files.begin(), files.end())}, options, table);
}

Result<Dungeon> dungeon_of_maps(std::span<const std::filesystem::path> paths,
                                const ReadOptions& options, Guesses* table) {
  std::vector<Paths> groups;
  for (const std::filesystem::path& path : paths) {
    const bool is_whole_project =
        paths.size() == 1 && is_tiled_project(path) && reads_disk(options);
    if (!is_folder(path, options)) groups.push_back({path});
    if (!is_folder(path, options) && !is_whole_project) continue;
    auto files = maps_in(is_whole_project ? (path.parent_path() / ".").lexically_normal() : path);
    DENIZEN_TRY(files);
    groups.push_back(std::move(*files));
  }
  return dungeon_of_groups(std::move(groups), options, table);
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
