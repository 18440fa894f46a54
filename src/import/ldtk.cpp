#include <algorithm>
#include <set>

#include "core/names.hpp"
#include "import/ldtk_level.hpp"
#include "import/objects.hpp"
#include "import/readers.hpp"
#include "io/file/file.hpp"

namespace denizen::importing {
namespace {

/// As far apart as floors are by default.
constexpr double metres_a_depth = 4;

Result<> read_value_names(io::Json layer, LdtkProject& project) {
  std::string name;
  DENIZEN_TRY(io::read_required(layer, "identifier", name));
  DENIZEN_TRY(blamed_on(layer, project.budget.parts.spend(1)));
  auto& names = project.value_names[name];
  return each_item(layer, "intGridValues", [&](io::Json json) -> Result<> {
    int value = static_cast<int>(names.size()) + 1;
    DENIZEN_TRY(blamed_on(json, project.budget.parts.spend(1)));
    DENIZEN_TRY(read_present(json, "value", value));
    std::string identifier;
    DENIZEN_TRY(read_present(json, "identifier", identifier));
    names[static_cast<std::uint32_t>(value)] = identifier.substr(0, limits::name_bytes);
    return {};
  });
}

class ProjectReader {
 public:
  explicit ProjectReader(const MapFile& file) : file_(file), project_{file} {}

  Result<MapContents> read(io::Json root) {
    DENIZEN_TRY(of_file(read_settings()));
    if (const auto defs = present(root, "defs")) {
      DENIZEN_TRY(each_item(*defs, "layers",
                            [&](io::Json layer) { return read_value_names(layer, project_); }));
    }
    DENIZEN_TRY(root.find("layerInstances") ? read_level(root, "") : read_world(root));
    DENIZEN_TRY(each_item(root, "worlds", [&](io::Json world) { return read_world(world); }));
    if (levels_.empty()) return root.blame("the project has no level");
    if (!project_.chosen.empty()) file_.note(choice_note(project_.chosen));
    std::stable_sort(levels_.begin(), levels_.end(),
                     [](const LdtkLevel& a, const LdtkLevel& b) { return a.depth > b.depth; });
    tell_levels_apart();
    follow_references();
    FloorMaker maker(file_.note, project_.budget);
    for (LdtkLevel& level : levels_) {
      DENIZEN_TRY(of_file(maker.add(level.id, level.level, level.canvas)));
      if (levels_.size() > 1)
        maker.contents().floors.back().elevation_m = level.depth * metres_a_depth;
    }
    DENIZEN_TRY(of_file(join_neighbours(levels_, project_.budget, maker.contents().way_ends)));
    return std::move(maker.contents());
  }

 private:
  Result<> of_file(const Result<>& outcome) const {
    return outcome ? outcome : io::in_file(file_.path, outcome.error());
  }

  Result<> read_settings() {
    auto rules = parse_rules(file_.blocked);
    DENIZEN_TRY(rules);
    project_.rules = std::move(*rules);
    auto legend = parse_terrain_legend(file_.legend);
    DENIZEN_TRY(legend);
    project_.legend = std::move(*legend);
    return project_.budget.bytes.spend(file_.text.size());
  }

  Result<> read_world(io::Json world) {
    std::string name;
    DENIZEN_TRY(read_present(world, "identifier", name));
    name.resize(std::min<std::size_t>(name.size(), limits::name_bytes));
    return each_item(world, "levels", [&](io::Json level) { return read_level(level, name); });
  }

  Result<> read_level(io::Json json, const std::string& world) {
    if (!json.is(io::JsonType::object)) return json.mismatch("a level");
    DENIZEN_TRY(blamed_on(json, levels_left_.spend(1)));
    LdtkLevel& level = levels_.emplace_back(LdtkLevel{.world = world});
    DENIZEN_TRY(io::read_required(json, "identifier", level.id));
    DENIZEN_TRY(read_present(json, "iid", level.iid));
    DENIZEN_TRY(read_present(json, "worldDepth", level.depth));
    DENIZEN_TRY(read_present(json, "worldX", level.corner.x));
    DENIZEN_TRY(read_present(json, "worldY", level.corner.y));
    DENIZEN_TRY(read_present(json, "pxWid", level.pixels.w));
    DENIZEN_TRY(read_present(json, "pxHei", level.pixels.h));
    DENIZEN_TRY(each_item(json, "__neighbours", [&](io::Json neighbour) -> Result<> {
      DENIZEN_TRY(blamed_on(neighbour, project_.budget.parts.spend(1)));
      if (!present(neighbour, "levelIid")) return {};
      return read_present(neighbour, "levelIid", level.neighbours.emplace_back());
    }));
    if (const auto layers = present(json, "layerInstances"))
      return read_ldtk_layers(*layers, project_, level);
    const auto name = present(json, "externalRelPath");
    if (!name) return json.blame(R"(the level has neither "layerInstances" nor "externalRelPath")");
    return read_level_file(*name, level);
  }

  Result<> read_level_file(io::Json name, LdtkLevel& level) {
    if (!name.is(io::JsonType::string)) return name.mismatch("the name of a file");
    const std::filesystem::path path = file_.path.parent_path() / io::path_from_utf8(name.string());
    auto bytes = file_.read_file(path);
    if (!bytes) return name.blame(bytes.error());
    DENIZEN_TRY(blamed_on(name, project_.budget.bytes.spend(bytes->size())));
    auto source = io::Source::from(path, std::move(*bytes));
    DENIZEN_TRY(source);
    const auto document = io::Document::parse(std::move(*source));
    DENIZEN_TRY(document);
    const auto layers = io::required(document->root(), "layerInstances");
    DENIZEN_TRY(layers);
    return read_ldtk_layers(*layers, project_, level);
  }

  /// Only within a world are the names of levels sure to differ.
  void tell_levels_apart() {
    std::map<std::string, int> uses;
    for (const LdtkLevel& level : levels_) ++uses[level.id];
    std::set<std::string> taken;
    const auto is_taken = [&](const std::string& id) { return taken.contains(id); };
    for (LdtkLevel& level : levels_) {
      if (uses[level.id] > 1 && !level.world.empty()) level.id = level.world + '/' + level.id;
      if (is_taken(level.id)) level.id = unused_name(level.id, taken.size() + 1, is_taken);
      taken.insert(level.id);
    }
  }

  void follow_references() {
    const auto object_of = [](LdtkLevel& level, const Entity& entity) -> Object& {
      return level.level.layers[entity.layer].objects[entity.object];
    };
    std::map<std::string_view, std::pair<const LdtkLevel*, Point>> places;
    for (LdtkLevel& level : levels_) {
      for (const Entity& entity : level.entities)
        places[entity.iid] = {&level, square_at(object_of(level, entity).centre)};
    }
    for (LdtkLevel& level : levels_) {
      for (const Entity& entity : level.entities) {
        const auto target = places.find(entity.refers_to);
        if (entity.refers_to.empty() || target == places.end() || target->second.first == &level)
          continue;
        object_of(level, entity).link = {target->second.first->id.substr(0, limits::name_bytes),
                                         target->second.second};
      }
    }
  }

  const MapFile& file_;
  LdtkProject project_;
  Allowance levels_left_{limits::floors, "levels"};
  std::vector<LdtkLevel> levels_;
};

}  // namespace

Result<MapContents> read_ldtk(io::Json root, const MapFile& file) {
  return ProjectReader(file).read(root);
}

}  // namespace denizen::importing
