#include "io/scenario/step_reader.hpp"

#include <algorithm>

#include "core/area.hpp"
#include "core/text.hpp"
#include "io/dungeon/settings_reader.hpp"
#include "io/json/values.hpp"
#include "map/validate.hpp"

namespace denizen::io {
namespace {

struct VerbRow {
  std::string_view name;
  std::array<std::string_view, 2> needs{};
  std::array<std::string_view, 8> takes{};  ///< The keys that may be left out.
};

// In the order of Verb.
constexpr std::array<VerbRow, 32> verbs{{
    {"walk", {"to"}},
    {"take", {"way"}},
    {"teleport", {"to"}},
    {"wait", {"s"}},
    {"rest", {"hours"}, {"wake"}},
    {"clock", {"running"}},
    {"alert", {"who"}},
    {"kill", {"who"}},
    {"loot", {"who"}},
    {"move",
     {"who"},
     {"to", "on", "range", "pass_allies", "ignore", "stop_when_seen", "avoids", "seeks"}},
    {"pick", {"at"}},
    {"set", {"at"}, {"glyph", "side", "one_way"}},
    {"save", {"file"}},
    {"load", {"file"}, {"exact", "adapt"}},
    {"look"},
    {"noise", {"radius_m"}, {"at"}},
    {"stun", {"who", "s"}},
    {"hold", {"who"}, {"held"}},
    {"close", {"way"}},
    {"open", {"way"}},
    {"remove", {"who"}},
    {"why", {"who"}},
    {"order", {"who"}, {"to", "on"}},
    {"flee", {"who"}},
    {"sleep", {"who"}, {"asleep"}},
    {"lead", {"who"}, {"leader"}},
    {"light", {"radius_m"}},
    {"dark", {}, {"dark"}},
    {"layer", {"name", "at"}, {"value", "size"}},
    {"goal", {"who"}, {"to", "on"}},
    {"remove_floor", {"floor"}},
    {"remove_way", {"way"}},
}};

constexpr auto verb_names = [] {
  std::array<std::string_view, verbs.size()> names{};
  for (std::size_t i = 0; i < verbs.size(); ++i) names[i] = verbs[i].name;
  return names;
}();

Result<Verb> read_verb(Json json) {
  if (!json.is(JsonType::object)) return json.mismatch(R"(a step, such as {"do": "look"})");
  const auto word = required(json, "do");
  DENIZEN_TRY(word);
  const auto index = read_word(*word, "verb", verb_names);
  DENIZEN_TRY(index);
  return static_cast<Verb>(*index);
}

Result<> read_amount(Json value, std::string_view key, double most, double& out) {
  DENIZEN_TRY(read(value, out));
  const auto checked = check_range(key, out, 0, most);
  return checked ? checked : value.blame(checked.error());
}

Result<> read_id(Json value, std::string_view what, const map::Names& names, int& out) {
  if (!value.is(JsonType::string)) return value.mismatch(what);
  const auto index = names.get(value.string());
  if (!index) return value.blame(index.error());
  out = *index;
  return {};
}

}  // namespace

std::string_view name_of(Verb verb) { return verb_names[static_cast<std::size_t>(verb)]; }

StepReader::StepReader(const Dungeon& dungeon, const World* saved)
    : dungeon_(dungeon),
      ways_(saved != nullptr ? saved->ways() : dungeon.def().ways),
      layers_(map_of(dungeon).layer_names()),
      has_loaded_(saved != nullptr),
      strangers_(saved != nullptr) {
  const DungeonDef& def = dungeon.def();
  for (const FloorDef& floor : def.floors) {
    floors_.emplace_back(floor.id, dungeon.floor_size(static_cast<int>(floors_.size())));
    wanderers_ = wanderers_ || floor.wandering.value_or(def.wandering) > 0;
    for (const MonsterDef& monster : floor.monsters) bodies_.insert(monster.id);
    for (const FurnitureDef& piece : floor.furniture) bodies_.insert(piece.id);
  }
  if (saved != nullptr) {
    floors_.clear();
    for (int floor = 0; floor < saved->floor_count(); ++floor)
      floors_.emplace_back(saved->floor_id(floor), saved->floor_size(floor));
  }
  // What a saved game has removed leaves a gap, whose id is empty.
  for (int floor = 0; floor < std::ssize(floors_); ++floor) {
    if (!floors_[floor].first.empty()) floor_names_.add(floors_[floor].first, floor);
  }
  for (int way = 0; way < std::ssize(ways_); ++way) {
    if (!ways_[way].id.empty()) way_names_.add(ways_[way].id, way);
  }
}

Result<> StepReader::check_inside(Place place) const {
  const auto& [id, size] = floors_[place.floor];
  if (place.x >= 0 && place.y >= 0 && place.x < size.w && place.y < size.h) return {};
  return Error{ErrorCode::invalid, to_text(place.point()) + " is outside floor " + in_quotes(id) +
                                       ", which is " + to_text(size)};
}

Result<Place> StepReader::place(Json json) const {
  Place at;
  DENIZEN_TRY(read_place(json, floor_names_, at));
  if (const auto inside = check_inside(at); !inside) return json.blame(inside.error());
  return at;
}

Result<Step> StepReader::step(Json json) {
  const auto verb = read_verb(json);
  DENIZEN_TRY(verb);
  const VerbRow& row = verbs[static_cast<std::size_t>(*verb)];
  std::vector<std::string_view> keys{"do", row.needs[0], row.needs[1]};
  keys.insert(keys.end(), row.takes.begin(), row.takes.end());
  std::erase(keys, "");
  DENIZEN_TRY(check_keys(json, keys));
  Step step{.json = json,
            .verb = *verb,
            .on = *verb == Verb::hold || *verb == Verb::sleep || *verb == Verb::dark};
  if (*verb == Verb::layer) step.amount = Patch{}.value;
  for (const std::string_view key : Words(keys).subspan(1)) {
    if (key != row.needs[0] && key != row.needs[1] && !json.find(key)) continue;
    const auto value = required(json, key);
    DENIZEN_TRY(value);
    DENIZEN_TRY(field(key, *value, step));
  }
  if (*verb == Verb::set && !step.side) {
    DENIZEN_TRY(required(json, "glyph"));
    if (const auto one_way = json.find("one_way"))
      return one_way->blame(R"("one_way" goes with "side")");
  }
  if (const auto on = json.find("on"); on && json.find("to"))
    return on->blame(R"(a step has either "to" or "on")");
  if ((*verb == Verb::move || *verb == Verb::order) && !json.find("on")) {
    DENIZEN_TRY(required(json, "to"));
  }
  DENIZEN_TRY(note_layers(step));
  DENIZEN_TRY(follow(step));
  return step;
}

Result<> StepReader::field(std::string_view key, Json value, Step& step) const {
  if (key == "who") return who(value, step);
  if (key == "file") return read(value, step.file);
  if (key == "leader") return read(value, step.leader);
  if (key == "adapt") return read(value, step.adapt);
  if (key == "pass_allies") return read(value, step.pass_allies);
  if (key == "stop_when_seen") return read(value, step.stop_when_seen);
  if (key == "ignore") return read_strings(step.json, key, step.ignore);
  if (key == "name" || key == "on") return read(value, step.layer);
  if (key == "value")
    return read_amount(value, key, from_thousandths(map::most_layer_value), step.amount);
  if (key == "size") return read(value, step.size);
  if (key == "avoids") return read(value, step.avoids);
  if (key == "seeks") return read(value, step.seeks);
  if (key == "side") return read(value, step.side);
  if (key == "s") return read_amount(value, key, limits::duration_s, step.amount);
  if (key == "hours")
    return read_amount(value, key, limits::duration_s / dungeon_.def().rules.hour_s, step.amount);
  if (key == "range") return read_amount(value, key, 1e15, step.amount);
  if (key == "radius_m") return read_amount(value, key, limits::metres, step.amount);
  if (key == "to" && (step.verb == Verb::walk || step.verb == Verb::move))
    return read(value, step.to);
  if (key == "to" || key == "at") {
    const auto at = place(value);
    DENIZEN_TRY(at);
    step.at = *at;
    return {};
  }
  if (key == "way") return read_id(value, "the id of a way", way_names_, step.way);
  if (key == "floor") return read_id(value, "the id of a floor", floor_names_, step.floor);
  if (key == "glyph") {
    DENIZEN_TRY(read(value, step.glyph));
    const auto terrain = map_of(dungeon_).terrain_of(step.glyph);
    return terrain ? Result<>{} : value.blame(terrain.error());
  }
  return read(value, step.on);
}

Result<> StepReader::who(Json value, Step& step) const {
  DENIZEN_TRY(read(value, step.who));
  if (strangers_ || step.who == everybody || bodies_.contains(step.who)) return {};
  const std::vector<std::string_view> known(bodies_.begin(), bodies_.end());
  return value.blame({ErrorCode::not_found, unknown("monster", step.who, known)});
}

Result<> StepReader::note_layers(const Step& step) {
  if (step.verb == Verb::layer) layers_.add(step.layer);
  if (const auto checked = map::check_weights(step.avoids, step.seeks); !checked)
    return step.json.blame(checked.error());
  if (has_loaded_) return {};
  const auto check = [&](const std::string& pointer, const std::string& name) -> Result<> {
    const auto known = layers_.get(name);
    return known ? Result<>{} : step.blame(pointer, known.error());
  };
  for (const auto& [key, weights] : {std::pair("avoids", &step.avoids), {"seeks", &step.seeks}}) {
    for (const LayerWeight& entry : *weights) {
      DENIZEN_TRY(check(key + map::pointer_to(entry.layer), entry.layer));
    }
  }
  return step.json.find("on") ? check("on", step.layer) : Result<>{};
}

Result<> StepReader::follow(const Step& step) {
  const bool takes_time = step.verb <= Verb::rest && step.verb != Verb::teleport;
  strangers_ = strangers_ || step.verb == Verb::load || (wanderers_ && takes_time);
  has_loaded_ = has_loaded_ || step.verb == Verb::load;
  if (step.verb == Verb::load) floor_.reset();
  if (step.verb == Verb::teleport) floor_ = step.at->floor;
  if (!floor_) return {};
  if (step.verb == Verb::walk) {
    const auto inside = check_inside(on_floor(*floor_, step.to));
    if (!inside) return step.blame("to", inside.error());
  }
  if (step.verb == Verb::take) {
    const Way& way = ways_[step.way];
    if (way.ends[0].floor != *floor_ && way.ends[1].floor != *floor_) {
      return step.blame("way", {ErrorCode::invalid, in_quotes(way.id) + " has no end on floor " +
                                                        in_quotes(floors_[*floor_].first) +
                                                        ", where the party is"});
    }
    floor_ = way.ends[way.ends[0].floor == *floor_ ? 1 : 0].floor;
  }
  return {};
}

}  // namespace denizen::io
