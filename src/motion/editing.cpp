#include "motion/editing.hpp"

#include <tuple>

#include "core/text.hpp"
#include "core/try.hpp"
#include "map/edges.hpp"
#include "map/sight.hpp"
#include "map/way.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

void note_edit(State& state, const Area& area, bool eases) {
  FloorState& floor = state.floors[area.at.floor];
  const Point far{area.size.w - 1, area.size.h - 1};
  floor.edit_log.note(floor.edits, {area.at.point(), area.at.point() + far}, eases);
}

void note_door_opened(State& state, Place place) {
  FloorState& floor = state.floors[place.floor];
  floor.door_log.note(floor.doors_opened, {place.point(), place.point()}, true);
}

/// Whether the party or any kind, at any size, may find the new terrain easier than the old.
bool is_easier(const map::Map& map, map::TerrainId terrain, std::optional<map::TerrainId> old) {
  const auto is_easier_for = [&](map::Physique small) {
    map::Physique large = small;
    small.width = small.height = 0;
    large.width = large.height = INT32_MAX;
    const map::Terrains& terrains = map.terrains();
    return terrains.admits(terrain, small) &&
           (!old || !terrains.admits(*old, large) ||
            terrains.cost(terrain, small) < terrains.cost(*old, small));
  };
  return is_easier_for({.party = true}) ||
         std::any_of(map.kinds().begin(), map.kinds().end(),
                     [&](const Kind& kind) { return is_easier_for(map.physique_of(kind)); });
}

void set_glyph(State& state, Place place, Glyph glyph) {
  state.map.set_terrain(place, glyph);
  state.terrain_edits[place] = glyph;
  state.sight_changes.push_back({place});
}

void set_edge(State& state, int floor, const Edge& edge) {
  state.map.set_edge(floor, edge);
  state.edge_edits[map::middle_of(floor, edge)] = {edge.at, edge.side, edge.glyph, edge.one_way};
  state.sight_changes.push_back({on_floor(floor, edge.at)});
}

std::optional<map::TerrainId> opened_by(const State& state, const Mover& mover, int floor,
                                        Point from, Point move) {
  const map::Border border = state.map.grid(floor).border(from, move);
  return border.filled ? state.map.terrains().opened_by(border.terrain, mover.physique)
                       : std::nullopt;
}

void open_edge(State& state, const Mover& mover, int floor, Point from, Point move) {
  const auto opened = opened_by(state, mover, floor, from, move);
  if (!opened) return;
  Edge edge = *state.map.edge(on_floor(floor, from), map::side_toward(move));
  edge.glyph = state.map.terrains().def(*opened).glyph;
  set_edge(state, floor, edge);
  note_door_opened(state, on_floor(floor, from));
  Event& event = state.emit(EventType::edge_opened, &mover);
  event.from = on_floor(floor, from);
  event.at = on_floor(floor, from + move);
}

}  // namespace

Result<> edit_terrain(State& state, Place place, Glyph glyph) {
  DENIZEN_TRY(state.map.check_place(place));
  const auto terrain = state.map.terrain_of(glyph);
  DENIZEN_TRY(terrain);
  const auto shut_out = [&](const Mover& mover) {
    return mover.alive() && !state.map.terrains().admits(*terrain, mover.physique);
  };
  if (state.occupancy.any(place, [&](const Mover& mover) {
        return shut_out(mover) && overlap(mover.area(), {place});
      })) {
    return Error{ErrorCode::no_fit, "a body at " + to_text(place.point()) + " could not stand on " +
                                        in_quotes(to_utf8(glyph))};
  }
  std::vector<Mover*> stopped;
  state.occupancy.each({place}, [&](Mover& mover) {
    if (shut_out(mover)) stopped.push_back(&mover);
  });
  for (Mover* mover : stopped) halt(state, *mover);
  const map::TerrainId old = state.map.grid(place.floor)[place.point()].terrain;
  note_edit(state, {place}, is_easier(state.map, *terrain, old));
  set_glyph(state, place, glyph);
  return {};
}

Result<> edit_edge(State& state, int floor, const Edge& edge) {
  const auto border = state.map.border_of(floor, edge);
  DENIZEN_TRY(border);
  const map::Terrains& terrains = state.map.terrains();
  const Area inside{on_floor(floor, edge.at)};
  const Area outside{on_floor(floor, edge.at + map::move_out(edge.side))};
  if (state.occupancy.any(inside.at, [&](const Mover& mover) {
        return mover.alive() && overlap(mover.area(), inside) && overlap(mover.area(), outside) &&
               !map::can_straddle(terrains, *border, mover.physique);
      })) {
    return Error{ErrorCode::no_fit, "a body at " + to_text(edge.at) + " could not stand across " +
                                        in_quotes(to_utf8(edge.glyph)) + " on its " +
                                        std::string(name_of(edge.side)) + " side"};
  }
  std::vector<Mover*> stopped;
  state.occupancy.each(inside, [&](Mover& mover) {
    if (mover.doing() == Doing::stepping &&
        overlap(hull(mover.area(), mover.area_at(mover.step_end())), outside) &&
        !map::can_cross(terrains, border->reversed(), mover.physique))
      stopped.push_back(&mover);
  });
  for (Mover* mover : stopped) halt(state, *mover);
  set_edge(state, floor, edge);
  note_edit(state, hull(inside, outside),
            edge.one_way || is_easier(state.map, border->terrain, std::nullopt));
  return {};
}

void way_changed(State& state, int way) {
  const Way& def = state.map.ways()[way];
  const int floor = def.ends[0].floor;
  if (def.ends[1].floor != floor && !map::terms_of(def, state.rules()).drops) return;
  ++state.floors[floor].edits;
  state.occupancy.each(state.map.area_of({way, 0}), [&](Mover& mover) {
    if (pit_under(state, mover)) wake(state, mover);
  });
}

void open_doors_crossed(State& state, const Mover& mover, Point from, Point direction) {
  const int floor = mover.at.floor;
  if (!state.map.grid(floor).has_edges()) return;
  const nav::StepRule rule = state.rule_for(mover);
  const auto each_crossing = [&](Point first, const auto& visit) {
    for (const Point square : Squares(from, mover.physique.size)) {
      visit(square, first);
      if (first != direction) visit(square + first, direction - first);
    }
  };
  const auto hindrance = [&](Point first) {
    int doors = 0;
    each_crossing(first, [&](Point square, Point move) {
      doors += opened_by(state, mover, floor, square, move) ? 1 : 0;
    });
    const bool walled =
        !rule.crosses(from, first) || !rule.crosses(from + first, direction - first);
    return std::tuple(walled, !rule.fits(from + first), doors);
  };
  Point first = direction;
  if (nav::is_diagonal(direction)) {
    const Point across{direction.x, 0};
    first = hindrance(direction - across) < hindrance(across) ? direction - across : across;
  }
  each_crossing(first,
                [&](Point square, Point move) { open_edge(state, mover, floor, square, move); });
}

void open_doors(State& state, const Mover& mover, const Area& area) {
  const map::Grid& grid = state.map.grid(area.at.floor);
  for (const Point square : Squares(area)) {
    const auto opened = state.map.terrains().opened_by(grid[square].terrain, mover.physique);
    if (!opened) continue;
    const Place place = on_floor(area.at.floor, square);
    set_glyph(state, place, state.map.terrains().def(*opened).glyph);
    note_door_opened(state, place);
    state.emit(EventType::door_opened, &mover).at = place;
  }
  if (!grid.has_edges()) return;
  map::each_inner_side(area.at.point(), area.size, [&](Point from, Point move) {
    open_edge(state, mover, area.at.floor, from, move);
  });
}

void open_doors_toward(State& state, const Mover& mover, const Area& area) {
  const map::Grid& grid = state.map.grid(mover.at.floor);
  if (!grid.has_edges() || mover.held || distance(mover.area(), area) != 1 ||
      map::next_to(state.map, mover.area(), area))
    return;
  for (const Point from : Squares(mover.area())) {
    for (const Point move : nav::directions) {
      if (!overlap(area, {on_floor(area.at.floor, from + move)})) continue;
      if (!nav::is_diagonal(move)) {
        if (!grid.border(from, move).no_entry) open_edge(state, mover, area.at.floor, from, move);
      } else if (gap(mover.area(), area) == Point{1, 1} && state.rules().diagonal_reach &&
                 state.rule_for(mover).clears(mover.at.point(), move)) {
        open_doors_crossed(state, mover, mover.at.point(), move);
      }
    }
  }
}

void open_doors_along(State& state, const Mover& mover, int floor, std::span<const Point> walk) {
  const map::Grid& grid = state.map.grid(floor);
  const bool is_simple = !grid.has_edges() && mover.physique.size == Size{};
  for (std::size_t i = 1; i < walk.size(); ++i) {
    if (is_simple && !state.map.terrains()[grid[walk[i]].terrain].opens_to) continue;
    if (mover.at.floor == floor)
      open_doors_crossed(state, mover, walk[i - 1], walk[i] - walk[i - 1]);
    open_doors(state, mover, {on_floor(floor, walk[i]), mover.physique.size});
  }
}

void furniture_changed(State& state, const Area& area) {
  map::Grid& grid = state.map.edit_grid(area.at.floor);
  bool eases = false;
  for (const Point square : Squares(area)) {
    if (!grid.contains(square)) continue;
    map::Cell cell{.terrain = grid[square].terrain, .pit = grid[square].pit};
    state.occupancy.each({on_floor(area.at.floor, square)}, [&](const Mover& piece) {
      if (piece.role != Role::furniture) return;
      cell.blocked = cell.blocked || piece.solid;
      cell.screened = cell.screened || piece.screens;
    });
    if (cell.screened != grid[square].screened)
      state.sight_changes.push_back({on_floor(area.at.floor, square)});
    eases = eases || (grid[square].blocked && !cell.blocked);
    grid.set(square, cell);
  }
  note_edit(state, area, eases);
}

}  // namespace denizen::motion
