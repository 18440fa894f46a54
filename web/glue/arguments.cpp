#include "glue/arguments.hpp"

#include "core/text.hpp"
#include "glue/replies.hpp"
#include "io/dungeon/dungeon_reader.hpp"
#include "io/dungeon/keys.hpp"
#include "io/dungeon/settings_reader.hpp"

namespace denizen::web {
namespace {

using io::Json;
using io::JsonType;

Result<> take_index(Json json, const map::Names& names, int& out) {
  std::string name;
  DENIZEN_TRY(io::read(json, name));
  const auto index = names.get(name);
  if (!index) return json.blame(index.error());
  out = *index;
  return {};
}

Result<> take_layer_goal(const Context& context, Json json, Goal& out) {
  constexpr std::array<std::string_view, 2> keys{"type", "layer"};
  DENIZEN_TRY(io::check_keys(json, keys));
  std::string name;
  DENIZEN_TRY(io::read_required(json, "layer", name));
  const auto layer = context.map().layer_names().get(name);
  if (!layer) return json.blame(layer.error());
  out = Goal::on(*layer);
  return {};
}

}  // namespace

Result<> take(const Context& context, Json json, NamedFloor& out) {
  return take_index(json, context.map().floor_names(), out.index);
}

Result<> take(const Context& context, Json json, NamedWay& out) {
  if (json.is(JsonType::null)) return {};
  return take_index(json, context.map().way_names(), out.index);
}

Result<> take(const Context& context, Json json, Place& out) {
  return io::read_place(json, context.map().floor_names(), out);
}

Result<> take(const Context& context, Json json, Area& out) {
  if (!json.is(JsonType::object)) return take(context, json, out.at);
  DENIZEN_TRY(take_key(context, json, "at", out.at));
  return take_key(context, json, "size", out.size);
}

Result<> take(const Context& context, Json json, Goal& out) {
  if (!json.is(JsonType::object)) return take(context, json, out.target.at);
  const auto type = io::required(json, "type");
  DENIZEN_TRY(type);
  const auto word = io::read_word(*type, "goal", goal_words);
  DENIZEN_TRY(word);
  if (goal_words[*word] == "on") return take_layer_goal(context, json, out);
  constexpr std::array<std::string_view, 3> keys{"type", "target", "distance"};
  DENIZEN_TRY(io::check_keys(json, keys));
  Area target;
  DENIZEN_TRY(take_key(context, json, "target", target));
  // In the order of the words.
  const std::array goals{Goal::at(target.at),    Goal::cover(target), Goal::within(target, 0),
                         Goal::in_sight(target), Goal::away(target),  Goal{},
                         Goal::next_to(target)};
  out = goals[*word];
  return goal_words[*word] == "within" ? io::read_required(json, "distance", out.distance)
                                       : io::read_key(json, "distance", out.distance);
}

Result<> take(const Context& context, Json json, Kind& out) {
  if (json.is(JsonType::object)) return io::read_kind(json, out);
  int index = 0;
  DENIZEN_TRY(take_index(json, context.map().kind_names(), index));
  out = context.map().kinds()[index];
  return {};
}

Result<> take(const Context& context, Json json, BodyId& out) {
  std::string name;
  DENIZEN_TRY(io::read(json, name));
  out = context.world().find_body(name);
  if (out != BodyId::none) return {};
  std::vector<std::string_view> names;
  for (const Body& body : context.world().bodies()) names.push_back(body.name);
  return json.blame({ErrorCode::not_found, unknown("body", name, names)});
}

Result<> take(const Context& context, Json json, MaybeBody& out) {
  return json.is(JsonType::null) ? Result<>{} : take(context, json, out.value);
}

Result<> take(const Context& context, Json json, std::vector<Goal>& out) {
  // A place is a list too, but it starts with the id of a floor.
  if (json.is(JsonType::list) && (json.size() == 0 || !(*json.begin()).is(JsonType::string)))
    return take<Goal>(context, json, out);
  return take(context, json, out.emplace_back());
}

Result<> take(const Context& context, Json json, PackId& out) {
  std::string name;
  DENIZEN_TRY(io::read(json, name));
  std::vector<std::string_view> names;
  for (const Pack& pack : context.world().packs()) {
    if (pack.name == name) out = pack.id;
    names.push_back(pack.name);
  }
  if (out != PackId::none) return {};
  return json.blame({ErrorCode::not_found, unknown("pack", name, names)});
}

Result<> take(const Context& /*context*/, Json json, GameTime& out) {
  double duration = 0;
  DENIZEN_TRY(io::read(json, duration));
  out = seconds(duration);
  return {};
}

Result<> take(const Context& /*context*/, Json json, LoadMode& out) {
  constexpr std::array<std::string_view, 2> words{"ordinary", "exact"};
  const auto index = io::read_word(json, "mode", words);
  DENIZEN_TRY(index);
  out = static_cast<LoadMode>(*index);
  return {};
}

Result<> take(const Context& /*context*/, Json json, FloorDef& out) {
  return io::read_floor(json, out);
}

Result<> take(const Context& context, Json json, Way& out) {
  return io::read_way(json, context.map().floor_names(), out);
}

Result<> take(const Context& /*context*/, Json json, Edge& out) {
  return io::read_object(json, io::edge_keys, io::names_of(io::edge_keys), out);
}

Result<> take(const Context& /*context*/, Json json, Light& out) {
  return io::read_object(json, io::light_keys, io::names_of(io::light_keys), out);
}

Result<> take(const Context& /*context*/, Json json, MonsterDef& out) {
  return io::read_object(json, io::monster_keys, io::names_of(io::monster_keys), out);
}

Result<> take(const Context& /*context*/, Json json, FurnitureDef& out) {
  return io::read_object(json, io::furniture_keys, io::names_of(io::furniture_keys), out);
}

Result<> take(const Context& /*context*/, Json json, Chance& out) {
  return io::read_wandering(json, out.value);
}

Result<> take(const Context& context, Json json, Rules& out) {
  // A file's `rules` takes a few settings more, which a running World cannot change.
  std::vector<std::string_view> names;
  for (const RuleInfo& info : rule_table()) names.push_back(info.name);
  DENIZEN_TRY(io::check_keys(json, names));
  DungeonDef def{.rules = context.world().rules()};
  DENIZEN_TRY(io::read_rules(json, def));
  out = def.rules;
  return {};
}

Result<> take(const Context& /*context*/, Json json, const Object*& out) {
  double handle = 0;
  DENIZEN_TRY(io::read(json, handle));
  out = find_object(handle);
  if (out != nullptr) return {};
  return json.blame({ErrorCode::not_found, "it has been freed"});
}

}  // namespace denizen::web
