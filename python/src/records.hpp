// The library's values as the package's tuples and dataclasses, with ids in place of indices.
#pragma once

#include <denizen/author.hpp>
#include <denizen/world.hpp>
#include <map>

#include "binding.hpp"
#include "map/map.hpp"

namespace denizen::python {

/// Python's Path. It stays in C++, so that a query pays only for what is read of it.
struct NamedPath {
  Path path;
  std::map<int, std::string> floors;
  std::vector<std::string> ways;
  bool operator==(const NamedPath& other) const;
};

/// The fields go in the order of the class's definition.
template <class... Fields>
nb::object record(const char* type, const Fields&... fields) {
  return package_type(type)(fields...);
}

template <class Items, class Convert>
nb::object list_from(const Items& items, const Convert& convert) {
  nb::list out;
  for (const auto& item : items) out.append(convert(item));
  return out;
}

nb::object record_of(Point point);
nb::object record_of(Size size);
nb::object record_of(Position position);
nb::object record_of(BodyId id);
nb::object record_of(PackId id);
nb::object record_of(const Terrain& terrain);
nb::object record_of(const Kind& kind);
nb::object record_of(const Room& room);
nb::object record_of(const Rules& rules);
nb::object record_of(const RuleInfo& rule);
nb::object record_of(const SaveInfo& info);
nb::object record_of(const SpawnPoints& spawn);

class Records {
 public:
  explicit Records(const map::Map& map) : map_(map) {}

  nb::object operator()(Place place) const;
  nb::object operator()(const Goal& goal) const;
  nb::object operator()(const Way& way) const;
  nb::object operator()(const Move& move) const;
  nb::object operator()(const Climb& climb) const;
  nb::object operator()(const Body& body) const;
  nb::object operator()(const Event& event) const;
  nb::object operator()(const Steering& steering) const;
  nb::object operator()(const Explanation& explanation) const;
  nb::object operator()(const Pack& pack) const;
  nb::object operator()(const Crossing& crossing) const;
  nb::object operator()(const CheckReport& report) const;

  template <class T>
  nb::object operator()(const T& value) const {
    return record_of(value);
  }
  template <class T>
  nb::object operator()(const std::optional<T>& value) const {
    return value ? (*this)(*value) : nb::none();
  }
  template <class T>
  nb::object operator()(const std::vector<T>& values) const {
    return list_from(values, *this);
  }

  NamedPath named(Path path) const;
  nb::object floor_ids() const;
  /// Dicts by id.
  nb::object kinds() const;
  nb::object ways() const;

 private:
  nb::object way_id(int index) const;

  const map::Map& map_;
};

}  // namespace denizen::python
