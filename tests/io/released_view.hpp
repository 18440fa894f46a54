// What a host can read of a World, as text. A release wrote this beside each of its saves.
#pragma once

#include <denizen/world.hpp>
#include <sstream>
#include <string>

namespace denizen {

inline std::ostream& operator<<(std::ostream& out, const Area& area) {
  return out << area.at.floor << ':' << area.at.x << ',' << area.at.y << ' ' << area.size.w << 'x'
             << area.size.h;
}

inline void view_body(std::ostream& out, const World& world, const Body& body) {
  out << static_cast<int>(body.id) << ' ' << body.name << ' '
      << (body.kind >= 0 ? std::string_view(world.kinds()[body.kind].id) : name_of(body.role))
      << ' ' << name_of(body.driver) << ' ' << body.area() << " home " << Area{body.home};
  if (body.pack != PackId::none) out << " pack " << static_cast<int>(body.pack);
  if (body.quarry != BodyId::none) out << " hunts " << static_cast<int>(body.quarry);
  if (body.state == BodyState::dead) out << (body.looted ? " looted" : " dead");
  if (body.provoked) out << " provoked";
  if (body.stunned) out << " stunned";
  if (body.held) out << " held";
  if (body.handle != 0) out << " handle " << body.handle;
  if (body.climb) out << " climbs " << body.climb->way << ' ' << body.climb->progress;
  for (const Crossing& crossing : world.trail(body.id)) {
    out << " crossed " << crossing.way << ' ' << Area{crossing.to} << ' '
        << crossing.arrived.count();
  }
  out << '\n';
}

/// It leaves out how bodies are getting past each other, which a later version may do otherwise.
inline std::string released_view(const World& world) {
  std::ostringstream out;
  out << world.now().count() << ' ' << world.hours() << ' ' << world.clock_running() << ' '
      << world.rules().trail_length << ' ' << world.rules().provoked_tracks << '\n';
  for (int floor = 0; floor < world.floor_count(); ++floor) {
    std::uint32_t glyphs = 0;
    for (int y = 0; y < world.floor_size(floor).h; ++y) {
      for (int x = 0; x < world.floor_size(floor).w; ++x)
        glyphs = (glyphs * 31) + world.terrain({floor, x, y}).glyph;
    }
    out << world.floor_id(floor) << ' ' << glyphs << '\n';
  }
  for (const Way& way : world.ways()) out << way.id << (way.closed ? " closed\n" : "\n");
  for (const Pack& pack : world.packs()) {
    out << pack.name << ' ' << pack.floor << ' ' << pack.wanderer << ' ' << pack.members.size()
        << ' ' << pack.route.size() << '\n';
  }
  for (const Body& body : world.bodies()) view_body(out, world, body);
  return out.str();
}

}  // namespace denizen
