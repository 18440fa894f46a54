// Arguments out of a request, in the forms that src/*.ts declares.
#pragma once

#include <vector>

#include "core/names.hpp"
#include "glue/context.hpp"
#include "io/json/values.hpp"

namespace denizen::web {

/// A body, or null for none.
struct MaybeBody {
  BodyId value = BodyId::none;
};

/// A number or a word.
struct Chance {
  double value = 0;
};

Result<> take(const Context& context, io::Json json, NamedFloor& out);
Result<> take(const Context& context, io::Json json, NamedWay& out);
Result<> take(const Context& context, io::Json json, Place& out);
Result<> take(const Context& context, io::Json json, Area& out);
Result<> take(const Context& context, io::Json json, Goal& out);
Result<> take(const Context& context, io::Json json, Kind& out);
Result<> take(const Context& context, io::Json json, BodyId& out);
Result<> take(const Context& context, io::Json json, MaybeBody& out);
/// One goal, or a list of them.
Result<> take(const Context& context, io::Json json, std::vector<Goal>& out);
Result<> take(const Context& context, io::Json json, PackId& out);
Result<> take(const Context& context, io::Json json, GameTime& out);
Result<> take(const Context& context, io::Json json, LoadMode& out);
Result<> take(const Context& context, io::Json json, FloorDef& out);
Result<> take(const Context& context, io::Json json, Way& out);
Result<> take(const Context& context, io::Json json, Edge& out);
Result<> take(const Context& context, io::Json json, Light& out);
Result<> take(const Context& context, io::Json json, MonsterDef& out);
Result<> take(const Context& context, io::Json json, FurnitureDef& out);
Result<> take(const Context& context, io::Json json, Chance& out);
/// The World's rules, with those that are named laid over them.
Result<> take(const Context& context, io::Json json, Rules& out);
Result<> take(const Context& context, io::Json json, const Object*& out);

/// A word, or what is written as in a file.
template <class T>
Result<> take(const Context& /*context*/, io::Json json, T& out) {
  if constexpr (std::is_enum_v<T>) {
    const auto index = io::read_word(json, "value", words_of<T>());
    DENIZEN_TRY(index);
    out = static_cast<T>(*index);
    return {};
  } else {
    return io::read(json, out);
  }
}

template <class T>
Result<> take(const Context& context, io::Json json, std::vector<T>& out) {
  if (!json.is(io::JsonType::list)) return json.mismatch("a list");
  for (const io::Json item : json) {
    DENIZEN_TRY(take(context, item, out.emplace_back()));
  }
  return {};
}

/// An object of numbers, with "never" for one that may be unset.
template <class Entry>
Result<> take_table(io::Json json, ByName<Entry>& out) {
  if (!json.is(io::JsonType::object)) return json.mismatch("an object of numbers");
  for (const io::Json key : json) {
    auto& [name, number] = out.emplace_back();
    name = key.string();
    const io::Json value = key.value();
    constexpr bool may_be_never = !std::is_arithmetic_v<decltype(number)>;
    if (may_be_never && value.is(io::JsonType::string) && value.string() == "never") continue;
    if (!value.is(io::JsonType::number))
      return value.mismatch(may_be_never ? R"(a number or "never")" : "a number");
    number = value.number();
  }
  return {};
}

template <class T>
Result<> take_key(const Context& context, io::Json object, std::string_view key, T& out) {
  const auto value = io::required(object, key);
  DENIZEN_TRY(value);
  return take(context, *value, out);
}

template <class T>
Result<> take_key(const Context& context, io::Json object, std::string_view key,
                  std::optional<T>& out) {
  const auto value = object.find(key);
  return value ? take(context, *value, out.emplace()) : Result<>{};
}

/// Leaves `out` as it is when the object lacks the key.
template <class T>
Result<> take_if_given(const Context& context, io::Json object, std::string_view key, T& out) {
  return object.find(key) ? take_key(context, object, key, out) : Result<>{};
}

}  // namespace denizen::web
