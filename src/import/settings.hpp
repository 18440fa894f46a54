// The keys of a dungeon file, as an editor's properties give them.
#pragma once

#include <tuple>

#include "import/vocabulary.hpp"
#include "io/json/values.hpp"

namespace denizen::importing {

/// The ways in which the property could be JSON: as typed, as a size such as `2x2`, or as a string.
std::vector<std::string> readings_of(const Property& property);

template <class T>
bool read_property(const Property& property, T& out) {
  for (std::string& reading : readings_of(property)) {
    const auto document = io::Document::parse({{}, std::move(reading)});
    if (T value{}; document && io::read(document->root(), value)) {
      out = std::move(value);
      return true;
    }
  }
  return false;
}

/// Sets each of `table`, from io/dungeon/keys.hpp, that the object has. Games have properties of
/// their own, such as a `size` that is `large`, so one that makes no sense only goes to `refuse`.
template <class Def, class Table, class Check, class Refuse>
void set_keys(const Keys& keys, const Table& table, Def& def, const Check& check,
              const Refuse& refuse) {
  const auto set_key = [&](const auto& key) {
    const Property* property = keys[key.name];
    if (property == nullptr) return;
    Def changed = def;
    if (read_property(*property, changed.*key.member) && check(changed)) {
      def = std::move(changed);
    } else {
      refuse(key.name);
    }
  };
  std::apply([&](const auto&... key) { (set_key(key), ...); }, table);
}

}  // namespace denizen::importing
