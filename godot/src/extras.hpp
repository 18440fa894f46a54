// The calls that only Godot has. EXTRAS in tools/bindings/godot_calls.py declares each to the
// engine.
#pragma once

#include "objects.hpp"

namespace denizen::godot {

struct Failures {
  std::optional<Error> last;    ///< Of the call under way, or else of the last.
  std::optional<Error> before;  ///< Of the call before that.
  bool are_printed = true;
};
/// This thread's.
Failures& failures();

/// Where many bodies are, as arrays.
struct Poses {
  std::vector<Position> positions;
  std::vector<Position> facings;
  std::vector<BodyId> in_reach_of;
};

namespace extra {

inline std::string version() { return DENIZEN_VERSION; }

inline std::optional<Error> last_error() { return failures().last = failures().before; }

inline bool print_errors(bool on) {
  failures().last = failures().before;
  return std::exchange(failures().are_printed, on);
}

inline NamedPathfinder create(const Dungeon& dungeon) { return NamedPathfinder(dungeon); }

inline Result<Poses> poses(const World& world, std::span<const BodyId> who) {
  Poses all;
  for (const BodyId id : who) {
    const auto body = world.body(id);
    if (!body) return body.error();
    all.positions.push_back(body->position);
    all.facings.push_back({double(body->facing.x), double(body->facing.y), 0});
    all.in_reach_of.push_back(body->in_reach ? body->quarry : BodyId::none);
  }
  return all;
}

}  // namespace extra
}  // namespace denizen::godot
