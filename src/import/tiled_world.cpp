// Tiled's world file: maps that lie on one plane.
#include <set>

#include "core/names.hpp"
#include "import/borders.hpp"
#include "import/file_pattern.hpp"
#include "import/floor_maker.hpp"
#include "import/json_reading.hpp"
#include "import/readers.hpp"
#include "io/file/file.hpp"
#include "io/maps/map_folder.hpp"

namespace denizen::importing {
namespace {

Result<Spot> read_pair(io::Json json, const std::string& x, const std::string& y, Spot pair) {
  DENIZEN_TRY(read_present(json, x, pair.x));
  DENIZEN_TRY(read_present(json, y, pair.y));
  return pair;
}

class WorldReader {
 public:
  explicit WorldReader(const MapFile& file) : file_(file), maker_(file, budget_) {}

  Result<MapContents> read(io::Json root) {
    DENIZEN_TRY(of_file(file_.path, maker_.start()));
    DENIZEN_TRY(each_item(root, "maps", [&](io::Json map) { return read_listed(map); }));
    DENIZEN_TRY(
        each_item(root, "patterns", [&](io::Json pattern) { return read_pattern(pattern); }));
    if (paths_.empty()) return root.blame("the world has no map");
    name_levels();
    auto contents = maker_.finish();
    if (!contents) return io::in_file(file_.path, contents.error());
    for (FloorDef& floor : contents->floors) floor.elevation_m = 0;
    DENIZEN_TRY(of_file(file_.path, join_borders(contents->way_ends)));
    return contents;
  }

 private:
  Result<> read_listed(io::Json json) {
    if (!json.is(io::JsonType::object)) return json.mismatch("a map");
    std::string name;
    DENIZEN_TRY(io::read_required(json, "fileName", name));
    const auto corner = read_pair(json, "x", "y", {});
    DENIZEN_TRY(corner);
    return add_map(json, file_.path.parent_path() / io::path_from_utf8(name), *corner);
  }

  Result<> read_pattern(io::Json json) {
    if (!json.is(io::JsonType::object)) return json.mismatch("a pattern");
    std::string text;
    DENIZEN_TRY(io::read_required(json, "regexp", text));
    const auto pattern = FilePattern::parse(text);
    if (!pattern) return json.blame(pattern.error());
    const auto scale = read_pair(json, "multiplierX", "multiplierY", {1, 1});
    DENIZEN_TRY(scale);
    const auto offset = read_pair(json, "offsetX", "offsetY", {});
    DENIZEN_TRY(offset);
    if (!file_.is_on_disk)
      return json.blame(R"(no folder can be searched here; list the maps under "maps")");
    const auto entries = io::entries_of(file_.path.parent_path());
    DENIZEN_TRY(entries);
    for (const std::filesystem::path& path : *entries) {
      const std::string name = io::shown(path.filename());
      const auto groups = pattern->search(name, budget_);
      if (!groups) return json.blame(groups.error());
      if (!*groups) continue;
      if ((*groups)->size() != 2) return json.blame("the pattern needs two groups, for x and y");
      const auto number = [&](int group) {
        return io::to_integer<int>((**groups)[group]).value_or(0);
      };
      DENIZEN_TRY(add_map(
          json, path, {(number(0) * scale->x) + offset->x, (number(1) * scale->y) + offset->y}));
    }
    return {};
  }

  Result<> add_map(io::Json json, const std::filesystem::path& path, Spot corner) {
    if (!seen_.insert(path.lexically_normal()).second) return {};
    DENIZEN_TRY(blamed_on(json, maps_left_.spend(1)));
    auto bytes = file_.read_file(path);
    if (!bytes) return json.blame(bytes.error());
    // As large a world may be read as its maps could be one by one.
    Budget budget = budget_;
    budget.parts = Budget().parts;
    DENIZEN_TRY(blamed_on(json, budget.bytes.spend(bytes->size())));
    const auto source = io::Source::from(path, std::move(*bytes));
    DENIZEN_TRY(source);
    Tree tree{path, source->text};
    DENIZEN_TRY(grow_from_text("map", tree, budget));
    MapFile own = file_;
    own.path = path;
    auto level = read_tiled_level(tree, own, budget);
    DENIZEN_TRY(level);
    budget.parts = budget_.parts;
    budget_ = budget;
    for (const Layer& layer : level->layers) {
      DENIZEN_TRY(blamed_on(json, budget_.parts.spend(1 + (4 * layer.objects.size()))));
    }
    DENIZEN_TRY(blamed_on(json, budget_.squares.spend(level->size.w * level->size.h)));
    Plot& plot = level->plot;
    plot.corner = square_at({corner.x + (level->findings.origin.x * plot.cell.x),
                             corner.y + (level->findings.origin.y * plot.cell.y)});
    level->findings.path = paths_.emplace_back(path);
    return of_file(path, maker_.add(std::move(*level)));
  }

  void name_levels() {
    std::set<std::string> taken;
    const auto is_taken = [&](const std::string& id) { return taken.contains(id); };
    auto level = maker_.levels().begin();
    for (const std::string& id : io::ids_for(paths_)) {
      level->id = id.empty() || is_taken(id) ? unused_name(id, taken.size() + 1, is_taken) : id;
      taken.insert((level++)->id);
    }
  }

  /// A game whose neighbouring maps have warps between them does not let bodies walk across.
  Result<> join_borders(std::vector<WayEnd>& ends) {
    const auto borders = borders_of(maker_.levels(), budget_);
    DENIZEN_TRY(borders);
    const auto stem = [](const std::filesystem::path& path) {
      return io::folded(io::stem_of(path));
    };
    std::set<std::pair<int, std::string>> linked;
    for (const WayEnd& end : ends)
      linked.emplace(end.way.ends[0].floor, stem(io::path_from_utf8(end.to)));
    const auto has_warp = [&](const Border& border) {
      return linked.contains({border.near, stem(paths_[border.far])}) ||
             linked.contains({border.far, stem(paths_[border.near])});
    };
    const bool has_warps = std::any_of(borders->begin(), borders->end(), has_warp);
    if (!borders->empty() && file_.note) {
      file_.note(has_warps ? "maps that touch have links between them, so only links join its maps"
                           : "maps that touch are joined where both are open");
    }
    return has_warps ? Result<>() : open_borders(*borders, maker_.levels(), budget_, ends);
  }

  const MapFile& file_;
  Budget budget_;
  FloorMaker maker_;
  Allowance maps_left_{limits::floors, "maps"};
  std::set<std::filesystem::path> seen_;
  std::vector<std::filesystem::path> paths_;
};

}  // namespace

Result<MapContents> read_tiled_world(io::Json root, const MapFile& file) {
  return WorldReader(file).read(root);
}

}  // namespace denizen::importing
