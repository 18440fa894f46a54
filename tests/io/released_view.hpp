// What a host can read of a World, as text. A release wrote this beside each of its saves.
#pragma once

#include <denizen/world.hpp>
#include <sstream>
#include <string>

#include "core/area.hpp"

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

inline std::ostream& operator<<(std::ostream& out, const Traits& traits) {
  for (const auto& number : {traits.fov_deg, traits.dark_sight_m, traits.notice_s, traits.hearing,
                             traits.leash_m, traits.patrol_wait_s})
    out << number.value_or(-1) << ' ';
  const StepRange range = traits.keep_range.value_or(StepRange{-1, -1});
  return out << traits.heel.value_or(-1) << ' ' << range.least << ' ' << range.most << ' '
             << traits.faction;
}

inline void view_character(std::ostream& out, const World& world, const Body& body) {
  out << body.name << ' ' << body.faction << " faces " << body.facing.x << ',' << body.facing.y;
  if (body.asleep) out << " asleep";
  if (body.leader != BodyId::none) out << " follows " << static_cast<int>(body.leader);
  if (body.threat != BodyId::none) out << " flees " << static_cast<int>(body.threat);
  if (body.suspicion > 0 && body.suspicion < 1) out << " suspects " << body.suspicion;
  if (const auto own = world.traits(body.id); own && *own != Traits{}) out << " traits " << *own;
  if (const auto round = world.patrol(body.id)) {
    for (const Point point : *round) out << " via " << point.x << ',' << point.y;
  }
  out << '\n';
}

/// What the second release added: edges, light, factions and the monsters' own keys.
inline std::string released_view_of_minds(const World& world) {
  std::ostringstream out;
  for (int floor = 0; floor < world.floor_count(); ++floor) {
    std::uint32_t edges = 0;
    int lit = 0;
    for (const Point square : Squares({0, 0}, world.floor_size(floor))) {
      lit += static_cast<int>(world.lit(on_floor(floor, square)));
      for (const Side side : {Side::north, Side::east, Side::south, Side::west}) {
        const auto edge = world.edge(on_floor(floor, square), side);
        edges = (edges * 31) + (edge ? edge->glyph + static_cast<Glyph>(edge->one_way) : 0);
      }
    }
    out << world.floor_id(floor) << " edges " << edges << " lit " << lit << '\n';
  }
  for (const Faction& faction : world.factions()) {
    out << faction.id;
    for (const std::string& id : faction.hunts.value_or(std::vector<std::string>{"unset"}))
      out << " hunts " << id;
    for (const std::string& id : faction.flees) out << " flees " << id;
    out << '\n';
  }
  for (const Body& body : world.bodies()) view_character(out, world, body);
  return out.str();
}

}  // namespace denizen
