#include "io/dungeon/dungeon_reader.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "io/dungeon/keys.hpp"
#include "io/dungeon/layer_text.hpp"
#include "io/dungeon/settings_reader.hpp"
#include "io/file/file.hpp"
#include "io/maps/map_folder.hpp"
#include "io/maps/map_gatherer.hpp"
#include "io/maps/map_stack.hpp"
#include "io/maps/notebook.hpp"

namespace denizen::io {
namespace {

constexpr std::array<std::string_view, 18> dungeon_keys{
    "format",  "name",        "seed",           "square_m", "movement", "wandering",
    "pursuit", "cut_corners", "diagonal_reach", "rules",    "kinds",    "legend",
    "floors",  "ways",        "entrance",       "$schema",  "factions", "pack_weights"};
constexpr std::array<std::string_view, 19> floor_keys{
    "id",        "rows", "map",    "level",  "blocked",      "legend",    "elevation_m",
    "wandering", "pool", "rooms",  "edges",  "spawn_points", "furniture", "monsters",
    "was",       "dark", "lights", "layers", "origin"};
constexpr std::array<std::string_view, 2> room_keys{"id", "rect"};

/// Reads the list at `key`, if there is one, with `read_item(json, item)`.
template <class T, class ReadItem>
Result<> read_list(Json object, std::string_view key, std::size_t limit, std::vector<T>& out,
                   const ReadItem& read_item) {
  const auto list = object.find(key);
  if (!list) return {};
  const auto length = read_length(*list, limit);
  DENIZEN_TRY(length);
  out.reserve(*length);
  for (const Json item : *list) {
    DENIZEN_TRY(read_item(item, out.emplace_back()));
  }
  return {};
}

template <class T>
Result<> read_list(Json object, std::string_view key, std::size_t limit, std::vector<T>& out) {
  return read_list(object, key, limit, out, [](Json json, T& item) { return read(json, item); });
}

template <class T>
Result<> read_list(Json object, std::string_view key, std::size_t limit,
                   std::optional<std::vector<T>>& out) {
  return object.find(key) ? read_list(object, key, limit, out.emplace()) : Result<>{};
}

/// Which of a map's floors is meant: the one that `level` names, the only one, or the namesake.
Result<int> choose_level(Json floor, const LoadedMap& map, const std::string& id) {
  const auto level = floor.find("level");
  if (!level && map.contents.floors.size() == 1) return 0;
  std::string name = id;
  DENIZEN_TRY(read_key(floor, "level", name));
  const auto index = map.levels.get(name);
  if (index) return *index;
  if (level) return level->blame(index.error());
  return floor.blame(shown(map.path) + " holds " + std::to_string(map.contents.floors.size()) +
                     R"( levels, so name one with "level": )" + index.error().message);
}

Result<> read_edge(Json json, Edge& edge) {
  return read_object(json, edge_keys, names_of(edge_keys), edge);
}

Result<> read_light(Json json, Light& light) {
  return read_object(json, light_keys, names_of(light_keys), light);
}

Result<> read_room(Json json, Room& room) {
  DENIZEN_TRY(read_object(json, std::tuple{Key("id", &Room::id)}, room_keys, room));
  const auto value = required(json, "rect");
  DENIZEN_TRY(value);
  std::array<int, 4> rect{};
  DENIZEN_TRY(read_integers(*value, "[x, y, w, h]", rect));
  room.at = {rect[0], rect[1]};
  room.size = {rect[2], rect[3]};
  return {};
}

/// `bodies` counts those of every floor so far.
template <class Def, class Keys>
Result<> read_bodies(Json floor, std::string_view key, const Keys& keys, std::size_t& bodies,
                     std::vector<Def>& out) {
  const auto list = floor.find(key);
  bodies += list ? list->size() : 0;
  if (list && bodies > limits::bodies) {
    return list->blame(
        {ErrorCode::limit, "more than the limit of " + std::to_string(limits::bodies) + " bodies"});
  }
  const auto names = names_of(keys);
  return read_list(floor, key, limits::bodies, out,
                   [&](Json json, Def& def) { return read_object(json, keys, names, def); });
}

/// All of a floor but its squares.
Result<> read_floor_keys(Json json, std::size_t& bodies, FloorDef& floor) {
  constexpr std::tuple keys{Key("id", &FloorDef::id, needed),
                            Key("elevation_m", &FloorDef::elevation_m),
                            Key("dark", &FloorDef::dark), Key("origin", &FloorDef::origin)};
  DENIZEN_TRY(read_object(json, keys, floor_keys, floor));
  DENIZEN_TRY(read_strings(json, "was", floor.was));
  if (const auto wandering = json.find("wandering")) {
    DENIZEN_TRY(read_wandering(*wandering, floor.wandering.emplace()));
  }
  DENIZEN_TRY(read_list(json, "pool", limits::kinds, floor.pool));
  DENIZEN_TRY(read_list(json, "spawn_points", limits::floor_squares, floor.spawn_points));
  DENIZEN_TRY(read_list(json, "rooms", limits::bodies, floor.rooms, read_room));
  DENIZEN_TRY(read_list(json, "edges", limits::json_values, floor.edges, read_edge));
  DENIZEN_TRY(read_list(json, "lights", limits::bodies, floor.lights, read_light));
  DENIZEN_TRY(read_bodies(json, "furniture", furniture_keys, bodies, floor.furniture));
  DENIZEN_TRY(read_bodies(json, "monsters", monster_keys, bodies, floor.monsters));
  return {};
}

class DungeonReader {
 public:
  DungeonReader(const Source& source, const ReadOptions& options)
      : source_(source),
        options_(options),
        gatherer_(def_, notebook_),
        bytes_(source.text.size()) {}

  Result<Dungeon> read_all(Json file, Guesses* table) {
    DENIZEN_TRY(check_format(file));
    if (file.find("script") && !file.find("floors"))
      return file.blame("this is a scenario, but a dungeon or a map is needed here");
    DENIZEN_TRY(check_keys(file, dungeon_keys));
    DENIZEN_TRY(read_settings(file, def_));
    DENIZEN_TRY(required(file, "floors"));
    DENIZEN_TRY(read_list(file, "floors", limits::floors, def_.floors,
                          [&](Json json, FloorDef& floor) { return add_floor(json, floor); }));
    DENIZEN_TRY(read_list(file, "ways", limits::ways, def_.ways,
                          [&](Json json, Way& way) { return read_way(json, floors_, way); }));
    if (const auto entrance = file.find("entrance")) {
      DENIZEN_TRY(read_place(*entrance, floors_, def_.entrance.emplace()));
    }
    auto dungeon =
        gatherer_.finish([&](const Error& error) { return file.blame(error); }, file.find("kinds"));
    if (!maps_.empty()) {
      give_advice(notebook_);
      notebook_.tell(options_.note, table);
    }
    return dungeon;
  }

 private:
  /// A file, with the `blocked` and the `legend` that it is read by.
  using MapKey =
      std::tuple<std::filesystem::path, std::vector<std::string>, std::vector<std::string>>;

  Result<> add_floor(Json json, FloorDef& floor) {
    DENIZEN_TRY(read_floor_keys(json, bodies_, floor));
    if (const auto fresh = floors_.check_new(floor.id, limits::floors); !fresh)
      return json.blame(fresh.error());
    floors_.add(floor.id);
    DENIZEN_TRY(read_squares(json, floor));
    return read_layers(json, floor);
  }

  Result<> read_squares(Json json, FloorDef& floor) {
    const auto map = json.find("map");
    if (map.has_value() == json.find("rows").has_value())
      return json.blame(R"(a floor needs either "rows" or "map")");
    for (const std::string_view key : {"level", "blocked", "legend"}) {
      if (const auto value = json.find(key); value && !map)
        return value->blame(in_quotes(key) + R"( goes with "map", not with "rows")");
    }
    DENIZEN_TRY(map ? take_map(json, *map, floor)
                    : read_list(json, "rows", limits::floor_side, floor.rows));
    // A great many tiny rows would cost far more memory than their text.
    constexpr std::size_t bytes_a_row = 16;
    bytes_ += floor.rows.size() * bytes_a_row;
    if (bytes_ <= limits::file_bytes) return {};
    return json.blame({ErrorCode::limit, "the dungeon and its maps are past the limit of " +
                                             std::to_string(limits::file_bytes >> 20U) + " MiB"});
  }

  Result<> take_map(Json json, Json name, const FloorDef& floor) {
    if (!name.is(JsonType::string)) return name.mismatch("the name of a file");
    MapKey key{source_.beside(name.string()), {}, {}};
    DENIZEN_TRY(read_strings(json, "blocked", std::get<1>(key)));
    DENIZEN_TRY(read_strings(json, "legend", std::get<2>(key)));
    // The levels of one project would each read the whole of it.
    if (!maps_.contains(key)) {
      DENIZEN_TRY(load_map(name, key));
    }
    const LoadedMap& map = maps_.at(key);
    const auto level = choose_level(json, map, floor.id);
    DENIZEN_TRY(level);
    const auto taken = gatherer_.take(map, *level);
    return taken ? taken : name.blame(taken.error());
  }

  Result<> load_map(Json name, const MapKey& key) {
    const auto& [path, blocked, legend] = key;
    auto text = reader_of(options_)(path);
    if (!text) return name.blame(text.error());
    bytes_ += text->size();
    const auto source = Source::from(path, std::move(*text));
    DENIZEN_TRY(source);
    auto loaded = read_map(*source, {blocked, legend, def_.legend}, options_);
    DENIZEN_TRY(loaded);
    if (!*loaded) return name.blame(shown(path) + ' ' + std::string(not_a_map));
    maps_.emplace(key, std::move(**loaded));
    return {};
  }

  const Source& source_;
  const ReadOptions& options_;
  DungeonDef def_;
  Notebook notebook_{true};
  MapGatherer gatherer_;
  map::Names floors_{"floor"};
  std::map<MapKey, LoadedMap> maps_;
  std::size_t bodies_ = 0;
  std::size_t bytes_;
};

}  // namespace

Result<> read_floor(Json json, FloorDef& floor) {
  std::size_t bodies = 0;
  DENIZEN_TRY(read_floor_keys(json, bodies, floor));
  for (const std::string_view key : {"map", "level", "blocked", "legend"}) {
    if (const auto value = json.find(key))
      return value->blame(R"(a floor outside a dungeon file needs "rows", and can name no map)");
  }
  DENIZEN_TRY(required(json, "rows"));
  DENIZEN_TRY(read_list(json, "rows", limits::floor_side, floor.rows));
  return read_layers(json, floor);
}

Result<> read_way(Json json, const map::Names& floors, Way& way) {
  DENIZEN_TRY(
      read_object(json, way_keys, names_of(way_keys, "id", "kind", "ends", "line", "was"), way));
  DENIZEN_TRY(read_strings(json, "was", way.was));
  DENIZEN_TRY(read_key(json, "id", way.id));
  DENIZEN_TRY(read_required(json, "kind", way.kind));
  const auto ends = required(json, "ends");
  DENIZEN_TRY(ends);
  if (!ends->is(JsonType::list) || ends->size() != 2) return ends->mismatch("two places");
  std::size_t end = 0;
  for (const Json place : *ends) {
    DENIZEN_TRY(read_place(place, floors, way.ends[end++]));
  }
  return read_list(json, "line", limits::json_values, way.line);
}

Result<Dungeon> read_dungeon_object(Json file, const Source& source, const ReadOptions& options) {
  return DungeonReader(source, options).read_all(file, nullptr);
}

Result<Dungeon> read_dungeon_text(std::string text, const std::filesystem::path& origin,
                                  const ReadOptions& options, Guesses* table) {
  if (is_tiled_project(origin)) return dungeon_of_maps({&origin, 1}, options, table);
  auto source = Source::from(origin, std::move(text));
  DENIZEN_TRY(source);
  auto map = read_map(*source, {options.blocked, options.legend}, options);
  DENIZEN_TRY(map);
  if (*map) return dungeon_of_map(std::move(**map), *source, options, table);
  const auto document = Document::parse(std::move(*source));
  DENIZEN_TRY(document);
  return DungeonReader(document->source(), options).read_all(document->root(), table);
}

}  // namespace denizen::io

namespace denizen {

Result<Dungeon> read_dungeon(const std::filesystem::path& path, const ReadOptions& options) {
  if (io::is_folder(path, options)) return io::dungeon_of_maps({&path, 1}, options);
  auto text = io::reader_of(options)(path);
  DENIZEN_TRY(text);
  return io::read_dungeon_text(std::move(*text), path, options);
}

Result<Dungeon> parse_dungeon(std::string_view text, const std::filesystem::path& origin,
                              const ReadOptions& options) {
  if (text.size() > limits::file_bytes) return io::too_large(origin);
  return io::read_dungeon_text(std::string(text), origin, options);
}

}  // namespace denizen
