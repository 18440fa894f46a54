#include "forms.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <denizen/import.hpp>

#include "core/text.hpp"

namespace denizen::godot {
namespace {

[[noreturn]] void unknown(std::string_view what, const std::string& name) {
  refuse("unknown " + std::string(what) + ' ' + in_quotes(name), ErrorCode::not_found);
}

int small_number(const Variant& given) {
  return static_cast<int>(whole_number(given, INT32_MIN, INT32_MAX));
}

Vector2i pair_of(const Variant& given) {
  if (given.type() == Type::vector2i) return given.as<Vector2i>();
  if (!given.is_list() || given.size() != 2) expected("a Vector2i", given);
  return {small_number(given.at(0)), small_number(given.at(1))};
}

template <class T>
int index_in(std::span<const T> list, std::string_view what, const std::string& id) {
  const auto found = std::ranges::find(list, id, &T::id);
  if (found == list.end()) unknown(what, id);
  return static_cast<int>(found - list.begin());
}

template <class T>
Variant id_in(std::span<const T> list, int index) {
  return Variant::name(index >= 0 && index < std::ssize(list) ? list[index].id : "");
}

std::span<const FloorDef> floors_of(const Names& names) {
  return names.def ? names.def->floors : std::span<const FloorDef>();
}
std::span<const Way> ways_of(const Names& names) {
  if (names.world) return names.world->ways();
  return names.def ? names.def->ways : std::span<const Way>();
}
std::span<const Kind> kinds_of(const Names& names) {
  if (names.world) return names.world->kinds();
  return names.def ? names.def->kinds : std::span<const Kind>();
}

std::string globalized(const std::string& path) {
  return Variant::singleton("ProjectSettings")
      .call("globalize_path", {Variant::string(path)})
      .text();
}

std::filesystem::path path_of(const std::string& utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

Result<std::string> read_from_pack(const std::filesystem::path& path) {
  const std::u8string utf8 = path.generic_u8string();
  std::string name(utf8.begin(), utf8.end());
  // A path keeps only one slash of two.
  if (name.starts_with("res:/") && !name.starts_with("res://")) name.insert(4, "/");
  const auto file_access = [&](const char* method) {
    return Variant::singleton("ClassDB").call(
        "class_call_static",
        {Variant::name("FileAccess"), Variant::name(method), Variant::string(name)});
  };
  if (!file_access("file_exists").as<bool>()) {
    return Error{ErrorCode::io,
                 name + ": it is not in the exported game; import the dungeon as a resource"};
  }
  Names names;
  std::string bytes;
  Blob::take(names, file_access("get_file_as_bytes"), bytes);
  return bytes;
}

}  // namespace

void refuse(std::string message, ErrorCode code) { throw Failure{{code, std::move(message)}}; }

void expected(std::string_view what, const Variant& given) {
  refuse("expected " + std::string(what) + ", not " + given.type_name());
}

std::int64_t whole_number(const Variant& given, std::int64_t least, std::int64_t most) {
  // JSON gives every number as a float.
  const bool is_whole = given.type() == Type::real && std::abs(given.as<double>()) < 0x1p53 &&
                        given.as<double>() == std::floor(given.as<double>());
  if (given.type() != Type::integer && !is_whole) expected("an int", given);
  const auto number =
      is_whole ? static_cast<std::int64_t>(given.as<double>()) : given.as<std::int64_t>();
  if (number < least || number > most) refuse(given.text() + " is out of range", ErrorCode::limit);
  return number;
}

int choice_of(const Variant& given, std::span<const char* const> words, int first) {
  const std::string word = given.is_text() ? given.text() : "";
  const std::int64_t index = given.is_text() ? std::ranges::find(words, word) - words.begin()
                                             : std::int64_t{small_number(given)} - first;
  if (index >= 0 && index < std::ssize(words)) return static_cast<int>(index) + first;
  std::string known;
  for (const char* each : words) known += (known.empty() ? "" : ", ") + std::string(each);
  refuse(in_quotes(given.text()) + " is none of " + known);
}

void Flag::take(Names& /*names*/, const Variant& given, bool& out) {
  if (given.type() != Type::boolean) expected("a bool", given);
  out = given.as<bool>();
}
Variant Flag::give(const Names& /*names*/, const bool& value) { return Variant::of(type, value); }

void Real::take(Names& /*names*/, const Variant& given, double& out) {
  if (given.type() != Type::real && given.type() != Type::integer) expected("a float", given);
  out = given.type() == Type::real ? given.as<double>() : double(given.as<std::int64_t>());
}
Variant Real::give(const Names& /*names*/, const double& value) { return Variant::of(type, value); }

void Time::take(Names& names, const Variant& given, GameTime& out) {
  double s = 0;
  Real::take(names, given, s);
  out = s == unlimited ? GameTime::max() : seconds(s);
}
Variant Time::give(const Names& names, const GameTime& value) {
  return Real::give(names, to_seconds(value));
}

void Chance::take(Names& names, const Variant& given, double& out) {
  if (!given.is_text()) return Real::take(names, given, out);
  constexpr std::array words{"none", "low", "mid", "high"};
  constexpr std::array chances{wandering::none, wandering::low, wandering::mid, wandering::high};
  out = chances[choice_of(given, words, 0)];
}
Variant Chance::give(const Names& names, const double& value) { return Real::give(names, value); }

void Letter::take(Names& /*names*/, const Variant& given, Glyph& out) {
  if (!given.is_text()) expected("a String of one character", given);
  if (given.call("length").as<std::int64_t>() != 1)
    refuse("a glyph is one character, not " + in_quotes(given.text()));
  out = static_cast<Glyph>(given.call("unicode_at", {Variant::integer(0)}).as<std::int64_t>());
}
Variant Letter::give(const Names& /*names*/, const Glyph& value) {
  return Variant::string(to_utf8(value));
}

void Square::take(Names& /*names*/, const Variant& given, Point& out) {
  const auto [x, y] = pair_of(given);
  out = {x, y};
}
Variant Square::give(const Names& /*names*/, const Point& value) {
  return Variant::of(type, Vector2i{value.x, value.y});
}

void Extent::take(Names& /*names*/, const Variant& given, Size& out) {
  const auto [w, h] = pair_of(given);
  out = {w, h};
}
Variant Extent::give(const Names& /*names*/, const Size& value) {
  return Variant::of(type, Vector2i{value.w, value.h});
}

void Steps::take(Names& /*names*/, const Variant& given, StepRange& out) {
  const auto [least, most] = pair_of(given);
  out = {least, most};
}
Variant Steps::give(const Names& /*names*/, const StepRange& value) {
  return Variant::of(type, Vector2i{value.least, value.most});
}

void Where::take(Names& names, const Variant& given, Place& out) {
  if (given.type() == type) {
    const auto [x, y, floor] = given.as<Vector3i>();
    out = {floor, x, y};
    return;
  }
  if (given.type() != Type::array || given.size() != 3)
    expected("a place, which is Vector3i(x, y, floor index) or [floor, x, y]", given);
  FloorName::take(names, given.at(0), out.floor);
  out.x = small_number(given.at(1));
  out.y = small_number(given.at(2));
}
Variant Where::give(const Names& /*names*/, const Place& value) {
  return Variant::of(type, Vector3i{value.x, value.y, value.floor});
}

void Metric::take(Names& /*names*/, const Variant& given, Position& out) {
  if (given.type() != type) expected("a Vector3", given);
  out = packed(given.as<Vector3>(), out);
}
Variant Metric::give(const Names& /*names*/, const Position& value) {
  return Variant::of(type, packed(value, Vector3{}));
}

void FloorName::take(Names& names, const Variant& given, int& out) {
  if (!given.is_text()) {
    out = small_number(given);
  } else if (!names.world) {
    out = index_in(floors_of(names), "floor", given.text());
  } else if (const auto found = names.world->find_floor(given.text())) {
    out = *found;
  } else {
    unknown("floor", given.text());
  }
}
Variant FloorName::give(const Names& names, const int& value) {
  return names.world ? Variant::name(names.world->floor_id(value)) : id_in(floors_of(names), value);
}

void WayName::take(Names& names, const Variant& given, int& out) {
  if (!given.is_text()) {
    out = small_number(given);
  } else {
    const std::string id = given.text();
    out = id.empty() ? no_way : index_in(ways_of(names), "way", id);
  }
}
Variant WayName::give(const Names& names, const int& value) { return id_in(ways_of(names), value); }

void KindName::take(Names& names, const Variant& given, int& out) {
  out = given.is_text() ? index_in(kinds_of(names), "kind", given.text()) : small_number(given);
}
Variant KindName::give(const Names& names, const int& value) {
  return id_in(kinds_of(names), value);
}

void Who::take(Names& names, const Variant& given, BodyId& out) {
  if (!given.is_text()) return Whole<BodyId>::take(names, given, out);
  out = names.world ? names.world->find_body(given.text()) : BodyId::none;
  if (out == BodyId::none) unknown("body", given.text());
}
Variant Who::give(const Names& names, const BodyId& value) {
  return Whole<BodyId>::give(names, value);
}

void Blob::take(Names& /*names*/, const Variant& given, std::string& out) {
  if (given.is_text()) {
    out = given.text();
    return;
  }
  if (given.type() != type) expected("a PackedByteArray", given);
  out.resize(given.size());
  if (!out.empty()) std::memcpy(out.data(), given.elements(), out.size());
}
Variant Blob::give(const Names& names, const std::string& value) {
  return Packed<Whole<std::uint8_t>, Type::bytes, std::uint8_t>::give(names, value);
}

void FilePath::take(Names& names, const Variant& given, Value& out) {
  std::string path;
  Words<Type::string>::take(names, given, path);
  // Only a project that is run from its folder has a place on the disk.
  const bool in_pack = path.starts_with("res://") && !path_of(globalized("res://")).is_absolute();
  names.in_pack = names.in_pack || in_pack;
  out = path_of(in_pack ? path : globalized(path));
}

void Listener::take(Names& /*names*/, const Variant& given, Note& out) {
  if (given.type() != type) expected("a Callable", given);
  out = [given](std::string_view line) { given.call("call", {Variant::string(line)}); };
}

bool is_one_goal(const Variant& given) {
  if (!given.is_list()) return true;
  return given.size() > 0 && (given.at(0).is_text() || given.at(0).type() == Type::integer);
}

Keys::Keys(std::span<const char* const> words) : words_(words) {
  for (const char* word : words) names_.push_back(&lasting_name(word));
}

std::vector<Variant> Keys::values_in(const Variant& given) const {
  std::vector<Variant> values(names_.size());
  if (given.type() == Type::nil) return values;
  // A resource, such as a DenizenKind, stands for its keys.
  const Variant record = given.object() ? given.call("to_dictionary") : given;
  if (record.type() != Type::dictionary) expected("a Dictionary", given);
  std::size_t unread = record.size();
  for (std::size_t i = 0; i < values.size() && unread > 0; ++i) {
    values[i] = record.get(*names_[i]);
    if (values[i].type() != Type::nil) --unread;
  }
  if (unread == 0) return values;
  const Variant keys = record.call("keys");
  for (std::size_t i = 0; i < keys.size(); ++i)
    choice_of(Variant::string(keys.at(i).text()), words_, 0);
  return values;
}

bool take_short(Names& names, const Variant& given, Area& out) {
  // Any record with a place and a size will do, such as a body.
  const bool is_record = given.type() == Type::dictionary;
  Where::take(names, is_record ? given.get(Variant::name("at")) : given, out.at);
  const Variant size = is_record ? given.get(Variant::name("size")) : Variant();
  if (size.type() != Type::nil) Extent::take(names, size, out.size);
  return true;
}

bool take_short(Names& names, const Variant& given, Goal& out) {
  if (given.type() != Type::dictionary) {
    Where::take(names, given, out.target.at);
    return true;
  }
  const Variant layer = given.get(Variant::name("on"));
  if (!layer.is_text() || (!names.world && !names.pathfinder)) return false;
  const auto index = names.world ? names.world->find_layer(layer.text())
                                 : names.pathfinder->find_layer(layer.text());
  if (!index) throw Failure{index.error()};
  out = Goal::on(*index);
  return true;
}

bool take_short(Names& names, const Variant& given, Kind& out) {
  if (given.is_text()) out = kinds_of(names)[index_in(kinds_of(names), "kind", given.text())];
  return given.is_text();
}

bool take_short(Names& names, const Variant& /*given*/, DungeonDef& out) {
  names.def = &out;
  return false;
}

bool take_short(Names& names, const Variant& /*given*/, ReadOptions& out) {
  out.formats = import_formats();
  if (names.in_pack) out.read_file = read_from_pack;
  return false;
}

bool take_short(Names& names, const Variant& /*given*/, Rules& out) {
  if (names.world) out = names.world->rules();
  return false;
}

}  // namespace denizen::godot
