// One row, kind, monster or way a line, with defaults left out, so that files diff well.
#include <algorithm>
#include <denizen/io.hpp>

#include "core/text.hpp"
#include "io/dungeon/keys.hpp"
#include "io/dungeon/layer_text.hpp"
#include "io/file/file.hpp"
#include "io/json/json_text.hpp"
#include "io/json/values.hpp"
#include "map/rows.hpp"

namespace denizen::io {
namespace {

std::string written(bool value) { return value ? "true" : "false"; }
std::string written(int value) { return std::to_string(value); }
std::string written(StepRange value) { return json_pair(value.least, value.most); }
std::string written(double value) { return json_number(value); }
std::string written(const std::string& value) { return json_string(value); }
std::string written(Glyph value) { return json_string(to_utf8(value)); }
std::string written(Point value) { return json_point(value); }
std::string written(Size value) { return json_size(value); }
std::string written(Side value) { return json_string(name_of(value)); }
std::string written(Stance value) { return json_string(name_of(value)); }
template <class Entry>
std::string written_table(const std::vector<Entry>& entries) {
  std::string text;
  for (const auto& [name, number] : entries) {
    text += (text.empty() ? "" : ", ") + json_string(name) + ": " +
            (number ? json_number(*number) : json_string("never"));
  }
  return '{' + text + '}';
}
std::string written(const std::vector<TerrainCost>& costs) { return written_table(costs); }
std::string written(const std::vector<LayerWeight>& weights) { return written_table(weights); }
std::string written(const Position& value) {
  return json_list(std::array{value.x, value.y, value.z}, json_number);
}
template <class T>
std::string written(const std::vector<T>& values) {
  return json_list(values, [](const T& value) { return written(value); });
}
template <class T>
std::string written(const std::optional<T>& value) {
  return written(*value);
}

std::string written_wandering(double chance) {
  for (std::size_t i = 0; i < wandering_chances.size(); ++i) {
    if (chance == wandering_chances[i]) return json_string(wandering_words[i]);
  }
  return json_number(chance);
}

std::string written_rule(const RuleInfo& info, double value) {
  if (info.type == RuleType::choice)
    return json_string(info.choices[static_cast<std::size_t>(value)]);
  return info.type == RuleType::toggle ? written(value != 0) : written(value);
}

class Writer {
 public:
  explicit Writer(const DungeonDef& def) : def_(def) {}

  Result<std::string> write() {
    open("{");
    write_settings();
    block("factions", "{}", def_.factions, [&](const Faction& faction) {
      return json_string(faction.id) + ": " + object(faction, faction_keys).text();
    });
    block("kinds", "{}", def_.kinds, [&](const Kind& kind) {
      JsonObject start;
      if (!kind.was.empty()) start.raw("was", written(kind.was));
      if (!kind.costs.empty()) start.raw("costs", written(kind.costs));
      return json_string(kind.id) + ": " + object(kind, kind_keys, start).text();
    });
    block("legend", "{}", def_.legend, [&](const Terrain& terrain) {
      return written(terrain.glyph) + ": " + object(terrain, terrain_keys).text();
    });
    open("\"floors\": [");
    for (const FloorDef& floor : def_.floors) write_floor(floor);
    close(']');
    block("ways", "[]", def_.ways, [&](const Way& way) { return way_text(way); });
    if (def_.entrance) member("entrance", place(*def_.entrance));
    if (!def_.user.empty()) member("user", user(def_.user));
    close('}');
    DENIZEN_TRY(outcome_);
    return std::move(text_ += '\n');
  }

 private:
  void write_settings() {
    const DungeonDef usual;
    member("format", std::to_string(file_format));
    if (!def_.name.empty()) member("name", json_string(def_.name));
    if (def_.seed != usual.seed) member("seed", std::to_string(def_.seed));
    if (def_.square_m != usual.square_m) member("square_m", json_number(def_.square_m));
    if (def_.movement != usual.movement) member("movement", json_string(name_of(def_.movement)));
    if (def_.wandering != usual.wandering) member("wandering", written_wandering(def_.wandering));
    if (!def_.pack_weights.empty()) member("pack_weights", written(def_.pack_weights));
    if (def_.rules == usual.rules && def_.rules_user.empty()) return;
    open("\"rules\": {");
    for (const RuleInfo& info : rule_table()) {
      const double value = *get_rule(def_.rules, info.name);
      if (value != *get_rule(usual.rules, info.name)) member(info.name, written_rule(info, value));
    }
    if (!def_.rules_user.empty()) member("user", user(def_.rules_user));
    close('}');
  }

  void write_floor(const FloorDef& floor) {
    open("{");
    member("id", json_string(floor.id));
    if (!floor.was.empty()) member("was", written(floor.was));
    if (floor.origin != Point{}) member("origin", written(floor.origin));
    if (floor.elevation_m) member("elevation_m", written(floor.elevation_m));
    if (floor.wandering) member("wandering", written_wandering(*floor.wandering));
    if (floor.pool) member("pool", written(floor.pool));
    block("rows", "[]", floor.rows, json_string);
    block("edges", "[]", floor.edges,
          [&](const Edge& edge) { return object(edge, edge_keys).text(); });
    write_layers(floor);
    if (floor.dark) member("dark", written(true));
    block("lights", "[]", floor.lights,
          [&](const Light& light) { return object(light, light_keys).text(); });
    block("rooms", "[]", floor.rooms, [&](const Room& room) {
      const std::array rect{room.at.x, room.at.y, room.size.w, room.size.h};
      JsonObject start;
      if (!room.id.empty()) start.string("id", room.id);
      return object(room, std::tuple{}, start.raw("rect", json_list(rect, json_number))).text();
    });
    if (floor.spawn_points) member("spawn_points", written(floor.spawn_points));
    block("furniture", "[]", floor.furniture,
          [&](const FurnitureDef& piece) { return object(piece, furniture_keys).text(); });
    block("monsters", "[]", floor.monsters,
          [&](const MonsterDef& monster) { return object(monster, monster_keys).text(); });
    if (!floor.user.empty()) member("user", user(floor.user));
    close('}');
  }

  void write_layers(const FloorDef& floor) {
    if (floor.layers.empty()) return;
    open("\"layers\": {");
    for (const LayerDef& layer : floor.layers) {
      const std::vector<std::string> items = layer_items(layer, *map::size_of_rows(floor.rows));
      if (items.empty()) member(layer.name, "[]");
      block(layer.name, "[]", items, [](const std::string& item) { return item; });
    }
    close('}');
  }

  std::string way_text(const Way& way) {
    JsonObject start;
    start.string("id", way.id).string("kind", name_of(way.kind));
    start.raw("ends", json_list(way.ends, [&](Place end) { return place(end); }));
    if (!way.was.empty()) start.raw("was", written(way.was));
    if (!way.line.empty()) start.raw("line", written(way.line));
    return object(way, way_keys, start).text();
  }

  std::string place(Place at) const { return json_place(def_.floors[at.floor].id, at.point()); }

  template <class Def, class Keys>
  static void add_keys(const Def& def, const Keys& keys, JsonObject& json) {
    const Def usual{};
    [[maybe_unused]] const auto write_one = [&](const auto& key) {
      if (key.needed || def.*key.member != usual.*key.member)
        json.raw(key.name, written(def.*key.member));
    };
    std::apply([&](const auto&... key) { (write_one(key), ...); }, keys);
  }

  template <class Def, class Keys>
  JsonObject object(const Def& def, const Keys& keys, JsonObject json = {}) {
    add_keys(def, keys, json);
    if constexpr (has_traits<Def>) add_keys(def.traits, trait_keys, json);
    if (!def.user.empty()) json.raw("user", user(def.user));
    return json;
  }

  /// A program may have put anything there, and the file must stay readable.
  std::string user(const std::string& text) {
    const auto document = Document::parse({"user", text});
    if (document) return printable(document->root().compact());
    if (outcome_) outcome_ = document.error();
    return {};
  }

  template <class T, class Write>
  void block(std::string_view key, std::string_view brackets, const std::vector<T>& items,
             const Write& write_item) {
    if (items.empty()) return;
    open(json_string(key) + ": " + brackets.front());
    for (const T& item : items) line(write_item(item));
    close(brackets.back());
  }

  void member(std::string_view key, const std::string& value) {
    line(json_string(key) + ": " + value);
  }

  void line(std::string_view content) {
    if (depth_ > 0) text_.append(first_ ? "\n" : ",\n").append(2 * depth_, ' ');
    text_ += content;
    first_ = false;
  }

  void open(std::string_view start) {
    line(start);
    ++depth_;
    first_ = true;
  }

  void close(char bracket) {
    --depth_;
    text_.append("\n").append(2 * depth_, ' ') += bracket;
    first_ = false;
  }

  const DungeonDef& def_;
  std::string text_;
  std::size_t depth_ = 0;
  bool first_ = true;
  Result<> outcome_;
};

}  // namespace
}  // namespace denizen::io

namespace denizen {

Result<std::string> format_dungeon(const Dungeon& dungeon) {
  return io::Writer(dungeon.def()).write();
}

Result<> write_dungeon(const std::filesystem::path& path, const Dungeon& dungeon) {
  const auto text = format_dungeon(dungeon);
  DENIZEN_TRY(text);
  return io::replace_file(path, *text);
}

}  // namespace denizen
