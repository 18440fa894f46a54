// What the opaque handles hold: a C++ object, and the results that the caller may still point into.
#pragma once

#include <denizen/author.hpp>
#include <denizen/scenario.hpp>

#include "c/errors.hpp"

struct denizen_buffer {
  std::string value;
};

struct denizen_dungeon {
  denizen::Dungeon value;
};

struct denizen_scenario {
  denizen::Scenario value;
};

struct denizen_check_report {
  denizen::CheckReport value;
};

struct denizen_pathfinder {
  denizen::Pathfinder value;
  denizen::Move move{};
};

struct denizen_world {
  denizen::World value;
  mutable denizen::Move move{};
  mutable denizen::Explanation explanation{};
  mutable denizen::Pack pack{};
  mutable std::vector<denizen::Body> bodies{};
};

namespace denizen::c {

inline const Dungeon& self(const denizen_dungeon* handle) { return need(handle, "dungeon").value; }
inline const Scenario& self(const denizen_scenario* handle) {
  return need(handle, "scenario").value;
}
inline const CheckReport& self(const denizen_check_report* handle) {
  return need(handle, "report").value;
}
inline Pathfinder& self(denizen_pathfinder* handle) { return need(handle, "pathfinder").value; }
inline const Pathfinder& self(const denizen_pathfinder* handle) {
  return need(handle, "pathfinder").value;
}
inline World& self(denizen_world* handle) { return need(handle, "world").value; }
inline const World& self(const denizen_world* handle) { return need(handle, "world").value; }

/// Gives the caller a new handle to own.
template <class Handle>
void hand_over(Handle** out, decltype(Handle::value) value) {
  Handle*& handle = need(out, "out");
  handle = new Handle{std::move(value)};
}

}  // namespace denizen::c
