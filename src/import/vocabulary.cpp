#include "import/vocabulary.hpp"

#include <algorithm>
#include <array>

#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "import/legend.hpp"
#include "import/wording.hpp"
#include "io/dungeon/keys.hpp"
#include "io/dungeon/settings_reader.hpp"

namespace denizen::importing {
namespace {

constexpr std::string_view property_prefix = "property:";

constexpr std::array<std::string_view, 10> role_meanings{
    "door", "monster", "furniture", "room", "spawn", "entrance", "warp", "up", "down", "ignore"};

std::vector<std::string_view> key_meanings() {
  std::vector<std::string_view> keys{"to", "to_x", "to_y", "to_px", "to_py", "to_name"};
  const auto add = [&](const auto& names) { keys.insert(keys.end(), names.begin(), names.end()); };
  add(io::names_of(io::monster_keys));
  add(io::names_of(io::kind_keys));
  add(io::names_of(io::way_keys));
  add(io::names_of(io::furniture_keys));
  std::erase(keys, "at");
  std::erase(keys, "leader");
  return keys;
}

std::optional<Casting> role_meant(std::string_view meaning) {
  if (meaning == "ignore") return Casting{Role::ignored};
  if (meaning == "up" || meaning == "down") return cast_name("stair " + std::string(meaning));
  const std::vector<std::string_view> ways = denizen::words_of<WayKind>();
  const std::string_view way = meaning.substr(0, meaning.find('_'));
  if (std::count(ways.begin(), ways.end(), way) +
          std::count(role_meanings.begin(), role_meanings.end(), meaning) ==
      0)
    return std::nullopt;
  const Casting casting = cast_name(meaning);
  return casting.role == Role::none ? std::nullopt : std::optional(casting);
}

Result<Sense> parse_sense(const std::string& text) {
  const auto parts = split_legend_entry(text);
  DENIZEN_TRY(parts);
  const auto [mark, meaning] = *parts;
  Sense sense{text, std::string(mark), mark.starts_with(property_prefix)};
  if (sense.is_property) sense.mark.erase(0, property_prefix.size());
  std::vector<std::string_view> known = key_meanings();
  if (std::count(known.begin(), known.end(), meaning) > 0) {
    if (!sense.is_property)
      return legend_fault(
          text, "a key is the meaning of a property, so write property:" + printable(text));
    sense.key = plain(meaning);
    return sense;
  }
  if (meaning.starts_with("monster:")) {
    const auto entry = parse_legend_entry(text);
    DENIZEN_TRY(entry);
    sense.casting = {.role = Role::monster, .kind = entry->monster};
    return sense;
  }
  if (const auto terrain = io::builtin_terrain(meaning)) {
    sense.ink = static_cast<Ink>(terrain->glyph);
    sense.casting = {.role = terrain->name.ends_with("door") ? Role::door : Role::terrain,
                     .ink = *sense.ink};
  }
  // `duct` is terrain on a tile, and a way on an object.
  if (const auto role = role_meant(meaning)) sense.casting = *role;
  if (sense.casting.role == Role::door) sense.ink = sense.casting.ink;
  if (sense.casting.role != Role::none) return sense;
  if (!sense.is_property) known.clear();
  known.insert(known.end(), role_meanings.begin(), role_meanings.end());
  for (const std::string_view way : denizen::words_of<WayKind>()) known.push_back(way);
  for (const Terrain& terrain : builtin_terrains()) {
    if (known.back() != terrain.name) known.emplace_back(terrain.name);
  }
  return legend_fault(text, unknown("meaning", meaning, known));
}

struct Spellings {
  std::string_view key;
  std::string_view words;
};

/// `map`, `goal` and `aim` are too common to mean a destination on just any object.
constexpr std::array<Spellings, 13> whole_spellings{{
    {"to", "mapname mapfile nextmap nextlevel nextscene"},
    {"map", "map mapid level levelname levelid scene"},
    {"goal", "to dest destination goto leadsto warpto teleportto linksto linkto exitto next"},
    {"aim", "target link linked"},
    {"tox", "startx spawnx playerx newx tilex"},
    {"toy", "starty spawny playery newy tiley"},
    {"toname", "place spawn spawnpoint spawnname spawnid entry entrypoint entrance"},
    {"id", "name doorid warpid portalid teleportid teleporterid exitid"},
    {"kind", "enemytype monstertype mobtype species"},
    {"facing", "direction dir face"},
    {"patrol", "patrolpath patrolroute patrolpoints waypoints route"},
    {"asleep", "sleeping sleep isasleep issleeping"},
    {"ref", "entityref reference"},
}};

constexpr std::array<std::string_view, 11> destination_prefixes{
    "destination", "dest", "dst",      "target", "goto", "to",
    "warpto",      "warp", "teleport", "link",   "exit"};
constexpr std::array<Spellings, 6> spellings_after_prefix{{
    {"to", "map mapname mapid mapfile level levelname levelid levelidentifier leveliid scene"},
    {"map", "room zone area floor stage file"},
    {"tox", "x tilex xtile posx col column"},
    {"toy", "y tiley ytile posy row"},
    {"toname",
     "name id object entity door warp portal spawn spawnpoint spawnid point marker place "
     "entrance entry"},
    {"goal", "pos position tile cell"},
}};

std::string key_spelt(std::string_view name) {
  if (name.find_first_of("0123456789") != std::string_view::npos) return "";
  std::string word = plain(name);
  for (const Spellings& row : whole_spellings) {
    if (is_among(word, row.words)) return std::string(row.key);
  }
  for (const std::string_view prefix : destination_prefixes) {
    if (!word.starts_with(prefix)) continue;
    for (const Spellings& row : spellings_after_prefix) {
      if (is_among(std::string_view(word).substr(prefix.size()), row.words))
        return std::string(row.key);
    }
  }
  return word;
}

/// As `plain`, for a key of our own.
std::string run_together(std::string_view key) {
  std::string word(key);
  std::erase(word, '_');
  return word;
}

bool is_empty(const Property& property) {
  if (property.is_unset) return true;
  return property.is_text ? property.value.empty() : is_among(property.value, "null [] {}");
}

}  // namespace

const Property* Keys::operator[](std::string_view key) const {
  const auto found = found_.find(run_together(key));
  return found == found_.end() ? nullptr : found->second.second;
}

std::string_view Keys::text(std::string_view key) const {
  const Property* property = (*this)[key];
  return property == nullptr ? std::string_view() : property->value;
}

std::string_view Keys::name(std::string_view key) const {
  const auto found = found_.find(run_together(key));
  return found == found_.end() ? std::string_view() : found->second.first;
}

bool names_a_map_file(std::string_view text) {
  return text.find(".tmx") != std::string_view::npos || text.find(".tmj") != std::string_view::npos;
}

Result<> Vocabulary::learn(std::span<const std::string> legend) {
  for (const std::string& text : legend) {
    auto sense = parse_sense(text);
    DENIZEN_TRY(sense);
    senses_.push_back(std::move(*sense));
  }
  return {};
}

bool Vocabulary::explains(std::string_view name) const {
  return std::any_of(senses_.begin(), senses_.end(),
                     [&](const Sense& sense) { return matches(sense.mark, name); });
}

const std::string& Vocabulary::usual_key(std::string_view name) {
  name = name.substr(0, limits::name_bytes);
  const auto known = keys_.find(name);
  return (known != keys_.end() ? known : keys_.emplace(name, key_spelt(name)).first)->second;
}

void Vocabulary::add_key(std::string_view spelling, std::string_view name, const Property& property,
                         Keys& keys) {
  bool is_told = false;
  for (Sense& sense : senses_) {
    if (!sense.is_property || !matches(sense.mark, name.substr(0, limits::name_bytes))) continue;
    sense.is_met = true;
    is_told = is_told || !sense.key.empty() || sense.casting.role == Role::ignored;
    // Of the many that a wildcard takes, such as a script's steps, the one with a map is the link.
    const bool is_other_step = sense.key == "to" && sense.mark.find('*') != std::string::npos &&
                               !names_a_map_file(property.value);
    if (!sense.key.empty() && !is_empty(property) && !is_other_step)
      keys.found_[sense.key] = {name, &property};
  }
  if (is_told) keys.told_.insert(name);
  if (is_told || is_empty(property)) return;
  if (std::string key = usual_key(spelling); !key.empty())
    keys.found_.emplace(std::move(key), std::pair(name, &property));
}

Keys Vocabulary::keys_of(const Object& object) {
  Keys keys;
  for (const auto& [name, property] : object.properties) {
    add_key(name, name, property, keys);
    // The `map` of a class called `destination` is the destination's map.
    const bool is_destination = is_among(usual_key(name), "goal aim");
    for (const Property& member : property.members)
      add_key(is_destination ? "to " + member.name : member.name, member.name, member, keys);
  }
  return keys;
}

const Sense* Vocabulary::sense_of(const Object& object, std::span<const std::string_view> names) {
  const Sense* last = nullptr;
  for (Sense& sense : senses_) {
    const auto is_marked = [&](std::string_view name) {
      return matches(sense.mark, name.substr(0, limits::name_bytes));
    };
    const auto has_it = [&](const auto& entry) {
      return is_marked(entry.first) && is_set(entry.second);
    };
    // To ignore a property is not to ignore what has it.
    if (!sense.key.empty() || (sense.is_property && sense.casting.role == Role::ignored)) continue;
    if (sense.is_property ? std::any_of(object.properties.begin(), object.properties.end(), has_it)
                          : std::any_of(names.begin(), names.end(), is_marked)) {
      sense.is_met = true;
      last = &sense;
    }
  }
  return last;
}

const Casting& Vocabulary::usual_casting(std::string_view name) {
  name = name.substr(0, limits::name_bytes);
  const auto known = castings_.find(name);
  return (known != castings_.end() ? known : castings_.emplace(name, cast_name(name)).first)
      ->second;
}

Casting Vocabulary::usual_casting(const Object& object, std::span<const std::string_view> layers) {
  Casting casting;
  for (const std::string_view name : names_of(object)) {
    const Casting& next = usual_casting(name);
    // A spawn point that is called `player` is where the player starts.
    if (casting.role == Role::none ||
        (casting.role == Role::spawn_point && next.role == Role::entrance))
      casting = next;
  }
  for (const std::string_view name : layers) {
    if (casting.role != Role::none) break;
    casting = usual_casting(name);
    // A line among the monsters is the route of one of them.
    if (casting.role == Role::monster && object.outline.is_line) casting = {};
  }
  return casting;
}

Result<> Vocabulary::cast(Level& level, Budget& budget) {
  std::size_t marks = 0;
  for (const Sense& sense : senses_) marks += sense.mark.size();
  for (Layer& layer : level.layers) {
    std::vector<std::string_view> layers;
    for (const Layer* holder : lineage_of(level, layer))
      layers.insert(layers.end(), {holder->type, holder->name});
    std::erase(layers, std::string_view());
    for (Object& object : layer.objects) {
      std::vector<std::string_view> names = names_of(object);
      names.insert(names.end(), layers.begin(), layers.end());
      constexpr std::size_t steps_a_name = 16;
      DENIZEN_TRY(budget.steps.spend((names.size() + object.properties.size()) * steps_a_name *
                                     (marks + 1)));
      const Sense* sense = sense_of(object, names);
      object.casting = sense != nullptr ? sense->casting : usual_casting(object, layers);
    }
  }
  return {};
}

}  // namespace denizen::importing
