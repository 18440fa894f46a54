// What the opaque handles hold: a C++ object, and the results that the caller may still point into.
#pragma once

#include "c/arguments.hpp"

namespace denizen::c {

template <class T>
struct Handle {
  T value;
  mutable Loans loans{};
};

}  // namespace denizen::c

struct denizen_buffer : denizen::c::Handle<std::string> {};
struct denizen_dungeon : denizen::c::Handle<denizen::Dungeon> {
  static constexpr auto noun = "dungeon";
};
struct denizen_pathfinder : denizen::c::Handle<denizen::Pathfinder> {
  static constexpr auto noun = "pathfinder";
};
struct denizen_world : denizen::c::Handle<denizen::World> {
  static constexpr auto noun = "world";
  mutable std::vector<denizen::Body> bodies{};
};
struct denizen_scenario : denizen::c::Handle<denizen::Scenario> {
  static constexpr auto noun = "scenario";
};
struct denizen_check_report : denizen::c::Handle<denizen::CheckReport> {
  static constexpr auto noun = "report";
};
struct denizen_load_report : denizen::c::Handle<std::vector<denizen::Change>> {
  static constexpr auto noun = "report";
};
struct denizen_save_report : denizen::c::Handle<denizen::SaveInfo> {
  static constexpr auto noun = "report";
};

namespace denizen::c {

template <class Opaque>
auto& self(Opaque* handle) {
  return need(handle, Opaque::noun).value;
}

template <class Opaque>
Loans& loans_of(const Opaque* handle) {
  return need(handle, Opaque::noun).loans;
}

/// For the library's own tables, which last for ever.
inline Loans& loans_of() {
  static Loans lasting;
  return lasting;
}

/// Gives the caller a new handle to own.
template <class Opaque>
void hand_over(Opaque** out, decltype(Opaque::value) value) {
  Opaque*& handle = need(out, "out");
  handle = new Opaque{{std::move(value)}};
}

inline void hand_over(denizen_buffer** out, const std::vector<std::uint8_t>& bytes) {
  hand_over(out, std::string(bytes.begin(), bytes.end()));
}

void check_floor(const Dungeon& dungeon, int floor);
void check_floor(const World& world, int floor);
inline void check_body(const World& world, denizen_body_id who) { must(world.body(BodyId{who})); }

}  // namespace denizen::c
