#include "motion/editing.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

void set_glyph(State& state, Place place, Glyph glyph) {
  state.map.set_terrain(place, glyph);
  state.terrain_edits[place] = glyph;
  state.sight_changes.push_back({place});
}

}  // namespace

Result<> edit_terrain(State& state, Place place, Glyph glyph) {
  DENIZEN_TRY(state.map.check_place(place));
  const auto terrain = state.map.terrain_of(glyph);
  DENIZEN_TRY(terrain);
  const map::Ground& ground = state.map.terrains()[*terrain];
  const auto shut_out = [&](const Mover& mover) {
    return mover.alive() && !ground.admits(mover.physique);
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
  set_glyph(state, place, glyph);
  ++state.floors[place.floor].edits;
  return {};
}

void open_doors(State& state, const Mover& mover, const Area& area) {
  const map::Grid& grid = state.map.grid(area.at.floor);
  for (const Point square : Squares(area)) {
    const auto opened = state.map.terrains()[grid[square].terrain].opens_to;
    if (!opened) continue;
    const Place place = on_floor(area.at.floor, square);
    set_glyph(state, place, state.map.terrains().def(*opened).glyph);
    ++state.floors[place.floor].doors_opened;
    state.emit(EventType::door_opened, &mover).at = place;
  }
}

void furniture_changed(State& state, const Area& area) {
  map::Grid& grid = state.map.edit_grid(area.at.floor);
  for (const Point square : Squares(area)) {
    if (!grid.contains(square)) continue;
    map::Cell cell{grid[square].terrain};
    state.occupancy.each({on_floor(area.at.floor, square)}, [&](const Mover& piece) {
      if (piece.role != Role::furniture) return;
      cell.blocked = cell.blocked || piece.solid;
      cell.screened = cell.screened || piece.screens;
    });
    if (cell.screened != grid[square].screened)
      state.sight_changes.push_back({on_floor(area.at.floor, square)});
    grid.set(square, cell);
  }
  ++state.floors[area.at.floor].edits;
}

}  // namespace denizen::motion
