#include "glue/arguments.hpp"

#include "core/text.hpp"
#include "glue/replies.hpp"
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

template <class Enum>
Result<> take_word(Json json, std::string_view what, io::Words words, Enum& out) {
  const auto index = io::read_word(json, what, words);
  DENIZEN_TRY(index);
  out = static_cast<Enum>(*index);
  return {};
}

}  // namespace

Result<> take(const Context& context, Json json, FloorIndex& out) {
  return take_index(json, context.map().floor_names(), out.index);
}

Result<> take(const Context& context, Json json, WayIndex& out) {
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
  constexpr std::array<std::string_view, 3> keys{"type", "target", "distance"};
  DENIZEN_TRY(io::check_keys(json, keys));
  const auto type = io::required(json, "type");
  DENIZEN_TRY(type);
  Area target;
  DENIZEN_TRY(take_key(context, json, "target", target));
  const auto word = io::read_word(*type, "goal", goal_words);
  DENIZEN_TRY(word);
  // In the order of the words.
  const std::array goals{Goal::at(target.at),    Goal::cover(target), Goal::within(target, 0),
                         Goal::in_sight(target), Goal::away(target),  Goal::next_to(target)};
  out = goals[*word];
  return goal_words[*word] == "within" ? io::read_required(json, "distance", out.distance)
                                       : io::read_key(json, "distance", out.distance);
}

Result<> take(const Context& context, Json json, Kind& out) {
  if (json.is(JsonType::object))
    return io::read_object(json, io::kind_keys, io::names_of(io::kind_keys), out);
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

Result<> take(const Context& /*context*/, Json json, Driver& out) {
  const std::array words{name_of(Driver::library), name_of(Driver::turn), name_of(Driver::host)};
  return take_word(json, "driver", words, out);
}

Result<> take(const Context& /*context*/, Json json, LoadMode& out) {
  constexpr std::array<std::string_view, 2> words{"ordinary", "exact"};
  return take_word(json, "mode", words, out);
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

Result<> take(const Context& /*context*/, Json json, const Dungeon*& out) {
  double handle = 0;
  DENIZEN_TRY(io::read(json, handle));
  const Object* object = find_object(handle);
  if (object == nullptr) return Error{ErrorCode::not_found, "the Dungeon has been freed"};
  out = &object->dungeon;
  return {};
}

}  // namespace denizen::web
