#include "motion/editing.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

void set_glyph(Stage& stage, Place place, Glyph glyph) {
  stage.map.set_terrain(place, glyph);
  stage.terrain_edits[place] = glyph;
  stage.sight_changes.push_back({place});
}

}  // namespace

Result<> edit_terrain(Stage& stage, Place place, Glyph glyph) {
  DENIZEN_TRY(stage.map.check_place(place));
  const auto terrain = stage.map.terrain_of(glyph);
  DENIZEN_TRY(terrain);
  const map::Ground& ground = stage.map.terrains()[*terrain];
  const auto shut_out = [&](const Mover& mover) {
    return mover.alive() && !ground.admits(mover.physique);
  };
  if (stage.occupancy.any(place, [&](const Mover& mover) {
        return shut_out(mover) && overlap(mover.area(), {place});
      })) {
    return Error{ErrorCode::no_fit, "a body at " + to_text(place.point()) + " could not stand on " +
                                        in_quotes(to_utf8(glyph))};
  }
  std::vector<Mover*> stopped;
  stage.occupancy.each({place}, [&](Mover& mover) {
    if (shut_out(mover)) stopped.push_back(&mover);
  });
  for (Mover* mover : stopped) halt(stage, *mover);
  set_glyph(stage, place, glyph);
  ++stage.floors[place.floor].edits;
  return {};
}

void open_doors(Stage& stage, const Mover& mover, const Area& area) {
  const map::Grid& grid = stage.map.grid(area.at.floor);
  for (const Point square : Squares(area)) {
    const auto opened = stage.map.terrains()[grid[square].terrain].opens_to;
    if (!opened) continue;
    const Place place = on_floor(area.at.floor, square);
    set_glyph(stage, place, stage.map.terrains().def(*opened).glyph);
    ++stage.floors[place.floor].doors_opened;
    stage.emit(EventType::door_opened, &mover).at = place;
  }
}

void furniture_changed(Stage& stage, const Area& area) {
  map::Grid& grid = stage.map.edit_grid(area.at.floor);
  for (const Point square : Squares(area)) {
    if (!grid.contains(square)) continue;
    map::Cell cell{grid[square].terrain};
    stage.occupancy.each({on_floor(area.at.floor, square)}, [&](const Mover& piece) {
      if (piece.role != Role::furniture) return;
      cell.blocked = cell.blocked || piece.solid;
      cell.screened = cell.screened || piece.screens;
    });
    if (cell.screened != grid[square].screened)
      stage.sight_changes.push_back({on_floor(area.at.floor, square)});
    grid.set(square, cell);
  }
  ++stage.floors[area.at.floor].edits;
}

}  // namespace denizen::motion
