// The calls that only Godot has. EXTRAS and INNER in tools/bindings/godot_calls.py declare each to
// the engine.
#pragma once

#include "objects.hpp"
#include "world/save/envelope.hpp"
#include "world/state.hpp"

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

/// The bodies of a floor, as arrays.
struct BodyArrays {
  std::vector<BodyId> id;
  std::vector<int> kind, role, state, pose, x, y, w, h;
  std::vector<Position> position, facing;
  std::vector<BodyId> quarry;
  std::vector<std::uint8_t> in_reach;
};

namespace extra {

inline std::string version() { return DENIZEN_VERSION; }

inline std::optional<Error> last_error() { return failures().last = failures().before; }

inline bool print_errors(bool on) {
  failures().last = failures().before;
  return std::exchange(failures().are_printed, on);
}

/// The section of a save in which a world node lists its parts. The library passes over it.
inline constexpr std::string_view parts_tag = "node";

inline Result<std::vector<std::uint8_t>> with_parts(std::span<const std::uint8_t> save,
                                                    std::span<const std::uint8_t> parts) {
  const auto sections = world::open_save(save);
  if (!sections) return sections.error();
  std::vector<std::uint8_t> bytes = world::begin_save();
  for (const world::Section& section : *sections) world::append_section(bytes, section);
  world::append_section(bytes, {parts_tag, 1, parts});
  world::seal(bytes);
  return bytes;
}

inline std::vector<std::uint8_t> parts_in(std::span<const std::uint8_t> save) {
  const auto sections = world::open_save(save);
  if (!sections) return {};
  const auto parts = world::find_section(*sections, parts_tag, 1);
  if (!parts) return {};
  return {parts->bytes.begin(), parts->bytes.end()};
}

inline bool has_step_events(World& world) { return state_of(world).step_events; }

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

inline BodyArrays body_arrays(const World& world, int floor) {
  const std::vector<Body> bodies = world.bodies_on(floor);
  BodyArrays all;
  const auto each_array = [&](const Body& it, const auto& use) {
    use(all.id, it.id);
    use(all.kind, it.kind);
    use(all.role, static_cast<int>(it.role));
    use(all.state, static_cast<int>(it.state));
    use(all.pose, static_cast<int>(it.pose));
    use(all.x, it.at.x);
    use(all.y, it.at.y);
    use(all.w, it.size.w);
    use(all.h, it.size.h);
    use(all.position, it.position);
    use(all.facing, Position{double(it.facing.x), double(it.facing.y), 0});
    use(all.quarry, it.quarry);
    use(all.in_reach, it.in_reach);
  };
  each_array({}, [&](auto& array, const auto&) { array.resize(bodies.size()); });
  for (std::size_t i = 0; i < bodies.size(); ++i)
    each_array(bodies[i], [&](auto& array, const auto& value) { array[i] = value; });
  return all;
}

}  // namespace extra
}  // namespace denizen::godot
