#include "io/dungeon_reader.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/names.hpp"
#include "core/text.hpp"
#include "io/file.hpp"
#include "io/keys.hpp"
#include "io/map_reader.hpp"
#include "io/settings_reader.hpp"

namespace denizen::io {
namespace {

constexpr std::array<std::string_view, 14> dungeon_keys{
    "format", "name",  "seed",   "square_m", "movement", "wandering", "pursuit",
    "rules",  "kinds", "legend", "floors",   "ways",     "entrance",  "$schema"};
constexpr std::array<std::string_view, 11> floor_keys{
    "id",   "rows",  "map",          "blocked",   "elevation_m", "wandering",
    "pool", "rooms", "spawn_points", "furniture", "monsters"};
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

template <class T, class Stem>
void fill_in_ids(std::vector<T>& items, const Stem& stem) {
  std::set<std::string_view> taken;
  for (const T& item : items) {
    if (!item.id.empty()) taken.insert(item.id);
  }
  std::uint64_t number = 0;
  for (T& item : items) {
    if (!item.id.empty()) continue;
    item.id =
        unused_name(stem(item), ++number, [&](std::string_view id) { return taken.contains(id); });
    taken.insert(item.id);
  }
}

template <class T>
void append(std::vector<T>& to, std::vector<T>& from) {
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

template <class T, class Id>
void append_new(std::vector<T>& to, const std::vector<T>& from, Id T::*id) {
  for (const T& item : from) {
    const auto same = [&](const T& other) { return other.*id == item.*id; };
    if (std::none_of(to.begin(), to.end(), same)) to.push_back(item);
  }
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

/// What follows `/floors/N/rows` in a pointer, if that is how it begins.
std::optional<std::string_view> within_rows(std::string_view pointer, std::size_t floor) {
  const std::string prefix = "/floors/" + std::to_string(floor) + "/rows";
  return pointer.starts_with(prefix) ? std::optional(pointer.substr(prefix.size())) : std::nullopt;
}

class DungeonReader {
 public:
  DungeonReader(const Source& source, const ReadOptions& options)
      : source_(source), options_(options), bytes_(source.text.size()) {}

  Result<Dungeon> read_all(Json file) {
    DENIZEN_TRY(check_format(file));
    if (file.find("script") && !file.find("floors"))
      return file.blame("this is a scenario, but a dungeon or a map is needed here");
    DENIZEN_TRY(check_keys(file, dungeon_keys));
    DENIZEN_TRY(read_settings(file, def_));
    DENIZEN_TRY(required(file, "floors"));
    DENIZEN_TRY(read_list(file, "floors", limits::floors, def_.floors,
                          [&](Json json, FloorDef& floor) { return read_floor(json, floor); }));
    DENIZEN_TRY(read_list(file, "ways", limits::ways, def_.ways,
                          [&](Json json, Way& way) { return read_way(json, way); }));
    fill_in_ids(def_.ways, [](const Way& way) { return name_of(way.kind); });
    if (const auto entrance = file.find("entrance")) {
      DENIZEN_TRY(read_place(*entrance, floors_, def_.entrance.emplace()));
    }
    auto dungeon = Dungeon::create(std::move(def_));
    if (dungeon) return dungeon;
    for (const auto& [floor, map] : maps_) {
      if (const auto pointer = within_rows(dungeon.error().pointer, floor))
        return map.blame_rows(dungeon.error(), *pointer);
    }
    return file.blame(dungeon.error());
  }

 private:
  Result<> read_floor(Json json, FloorDef& floor) {
    constexpr std::tuple keys{Key("id", &FloorDef::id, needed),
                              Key("elevation_m", &FloorDef::elevation_m)};
    DENIZEN_TRY(read_object(json, keys, floor_keys, floor));
    if (const auto fresh = floors_.check_new(floor.id, limits::floors); !fresh)
      return json.blame(fresh.error());
    floors_.add(floor.id);
    if (const auto wandering = json.find("wandering")) {
      DENIZEN_TRY(read_wandering(*wandering, floor.wandering.emplace()));
    }
    DENIZEN_TRY(read_list(json, "pool", limits::kinds, floor.pool));
    DENIZEN_TRY(read_list(json, "spawn_points", limits::floor_squares, floor.spawn_points));
    DENIZEN_TRY(read_list(json, "rooms", limits::bodies, floor.rooms, read_room));
    DENIZEN_TRY(read_bodies(json, "furniture", furniture_keys, floor.furniture));
    DENIZEN_TRY(read_bodies(json, "monsters", monster_keys, floor.monsters));
    DENIZEN_TRY(read_squares(json, floor));
    fill_in_ids(floor.rooms, [](const Room&) { return "room"; });
    return {};
  }

  template <class Def, class Keys>
  Result<> read_bodies(Json floor, std::string_view key, const Keys& keys, std::vector<Def>& out) {
    if (const auto list = floor.find(key); list && (bodies_ += list->size()) > limits::bodies) {
      return list->blame({ErrorCode::limit,
                          "more than the limit of " + std::to_string(limits::bodies) + " bodies"});
    }
    const auto names = names_of(keys);
    return read_list(floor, key, limits::bodies, out,
                     [&](Json json, Def& def) { return read_object(json, keys, names, def); });
  }

  Result<> read_squares(Json json, FloorDef& floor) {
    const auto map = json.find("map");
    if (map.has_value() == json.find("rows").has_value())
      return json.blame(R"(a floor needs either "rows" or "map")");
    std::vector<std::string> blocked;
    if (const auto rules = json.find("blocked")) {
      if (!map) return rules->blame(R"("blocked" goes with "map", not with "rows")");
      DENIZEN_TRY(rules->is(JsonType::string) ? read(*rules, blocked.emplace_back())
                                              : read_list(json, "blocked", 1000, blocked));
    }
    DENIZEN_TRY(map ? read_map_file(*map, blocked, floor)
                    : read_list(json, "rows", limits::floor_side, floor.rows));
    // A great many tiny rows would cost far more memory than their text.
    constexpr std::size_t bytes_a_row = 16;
    bytes_ += floor.rows.size() * bytes_a_row;
    if (bytes_ <= limits::file_bytes) return {};
    return json.blame({ErrorCode::limit, "the dungeon and its maps are past the limit of " +
                                             std::to_string(limits::file_bytes >> 20U) + " MiB"});
  }

  Result<> read_map_file(Json name, std::span<const std::string> blocked, FloorDef& floor) {
    if (!name.is(JsonType::string)) return name.mismatch("the name of a file");
    const std::filesystem::path path = source_.beside(name.string());
    auto text = reader_of(options_)(path);
    if (!text) return name.blame(text.error());
    bytes_ += text->size();
    const auto source = Source::from(path, std::move(*text));
    DENIZEN_TRY(source);
    auto loaded = read_map(*source, blocked, options_);
    DENIZEN_TRY(loaded);
    if (!*loaded) return name.blame(shown(path) + " is not a map in a format that is known here");
    LoadedMap& map = **loaded;
    if (map.def.floors.size() != 1) {
      return name.blame(shown(path) + " holds " + std::to_string(map.def.floors.size()) +
                        " floors, but a floor's map must hold one");
    }
    map.trim_rows(def_.legend);
    merge(std::exchange(map.def, {}), floor);
    maps_.emplace(def_.floors.size() - 1, std::move(map));
    return {};
  }

  /// What the dungeon file says itself comes first, and wins.
  void merge(DungeonDef map, FloorDef& floor) {
    FloorDef& drawn = map.floors.front();
    floor.rows = std::move(drawn.rows);
    if (floor.rooms.empty()) floor.rooms = std::move(drawn.rooms);
    if (!floor.spawn_points) floor.spawn_points = std::move(drawn.spawn_points);
    append(floor.furniture, drawn.furniture);
    append(floor.monsters, drawn.monsters);
    append_new(def_.kinds, map.kinds, &Kind::id);
    append_new(def_.legend, map.legend, &Terrain::glyph);
    if (map.entrance && !def_.entrance) {
      def_.entrance = map.entrance;
      def_.entrance->floor = static_cast<int>(def_.floors.size()) - 1;
    }
  }

  Result<> read_way(Json json, Way& way) const {
    DENIZEN_TRY(read_object(json, way_keys, names_of(way_keys, "id", "kind", "ends", "line"), way));
    DENIZEN_TRY(read_key(json, "id", way.id));
    DENIZEN_TRY(read_required(json, "kind", way.kind));
    const auto ends = required(json, "ends");
    DENIZEN_TRY(ends);
    if (!ends->is(JsonType::list) || ends->size() != 2) return ends->mismatch("two places");
    std::size_t end = 0;
    for (const Json place : *ends) {
      DENIZEN_TRY(read_place(place, floors_, way.ends[end++]));
    }
    return read_list(json, "line", limits::json_values, way.line);
  }

  const Source& source_;
  const ReadOptions& options_;
  DungeonDef def_;
  map::Names floors_{"floor"};
  std::map<std::size_t, LoadedMap> maps_;
  std::size_t bodies_ = 0;
  std::size_t bytes_;
};

Result<Dungeon> dungeon_of_map(LoadedMap map) {
  map.trim_rows({});
  auto dungeon = Dungeon::create(std::move(map.def));
  if (dungeon) return dungeon;
  return map.blame_rows(dungeon.error(), within_rows(dungeon.error().pointer, 0).value_or(""));
}

}  // namespace

Result<Dungeon> read_dungeon_object(Json file, const Source& source, const ReadOptions& options) {
  return DungeonReader(source, options).read_all(file);
}

Result<Dungeon> read_dungeon_text(std::string text, const std::filesystem::path& origin,
                                  const ReadOptions& options) {
  auto source = Source::from(origin, std::move(text));
  DENIZEN_TRY(source);
  auto map = read_map(*source, options.blocked, options);
  DENIZEN_TRY(map);
  if (*map) return dungeon_of_map(std::move(**map));
  const auto document = Document::parse(std::move(*source));
  DENIZEN_TRY(document);
  return read_dungeon_object(document->root(), document->source(), options);
}

}  // namespace denizen::io

namespace denizen {

Result<Dungeon> read_dungeon(const std::filesystem::path& path, const ReadOptions& options) {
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
