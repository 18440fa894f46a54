#include "author/generate/stamp.hpp"

#include "author/generate/packs.hpp"
#include "author/walk.hpp"

namespace denizen::author {
namespace {

Area oriented(Area area, Size whole, int orientation) {
  if ((orientation & 1) != 0) area.at.x = whole.w - end_of(area).x;
  if ((orientation & 2) != 0) area.at.y = whole.h - end_of(area).y;
  return (orientation & 4) != 0 ? rect({area.at.y, area.at.x}, {area.size.h, area.size.w}) : area;
}

}  // namespace

Drawing oriented(const Drawing& drawing, int orientation) {
  const Size size = drawing.glyphs.size();
  Drawing turned = drawing;
  turned.glyphs = Plane<Glyph>(oriented(rect({}, size), size, orientation).size);
  for (const Point square : drawing.glyphs.squares())
    turned.glyphs[oriented(rect(square), size, orientation).at.point()] = drawing.glyphs[square];
  for (FurnitureDef& piece : turned.furniture) {
    const Area area = oriented(rect(piece.at, piece.size), size, orientation);
    piece.at = area.at.point();
    piece.size = area.size;
  }
  return turned;
}

Area beyond(const Area& area, Flank side, int depth) {
  const Point move = straight_moves[side];
  const Point end = end_of(area);
  if (move.x != 0)
    return rect({move.x > 0 ? end.x : area.at.x - depth, area.at.y}, {depth, area.size.h});
  return rect({area.at.x, move.y > 0 ? end.y : area.at.y - depth}, {area.size.w, depth});
}

Surveyor::Surveyor(const std::vector<Terrain>& legend) : map_({.legend = legend}) {
  constexpr int side = longest_room_side + 1;
  map_.add_floor({.id = "scratch", .rows = {side, std::string(side, '#')}});
}

void Surveyor::draw(const Drawing& drawing) {
  map::Grid& grid = map_.edit_grid(0);
  const Size size = drawing.glyphs.size();
  // One square more each way walls off whatever was drawn before.
  for (const Point square : Squares({}, {size.w + 1, size.h + 1}))
    grid.set(square, {terrains().find(drawing.glyphs.get(square)).value_or(map::wall_id)});
  for (const FurnitureDef& piece : drawing.furniture) {
    for (const Point square : Squares(piece.at, piece.size)) {
      map::Cell cell = grid[square];
      cell.blocked = cell.blocked || piece.blocks_movement;
      grid.set(square, cell);
    }
  }
}

Access Surveyor::find_access(Size size, int width, const Flags& part) const {
  const TerrainTest plain(map_, 0, is_plain);
  const TerrainTest doorstep(map_, 0, [](const Terrain& t) { return is_plain(t) || is_door(t); });
  Access access{Flags(size)};
  const Area room = rect({}, size);
  for (const Point place : part.squares()) {
    if (part[place] == 0) continue;
    const Area body = rect(place, {width, width});
    access.sites[place] = throughout(body, plain) ? 1 : 0;
    for (Flank side = 0; side < 4; ++side) {
      const Area outside = beyond(body, side);
      const Area edge = beyond(outside, opposite(side));
      if (!overlap(outside, room) && throughout(edge, doorstep)) access.ports[side].push_back(edge);
    }
  }
  const auto off_middle = [&](const Area& port) {
    return squared_length(port.at.point() + end_of(port) - end_of(room));
  };
  for (std::vector<Area>& ports : access.ports) {
    std::stable_sort(ports.begin(), ports.end(),
                     [&](const Area& a, const Area& b) { return off_middle(a) < off_middle(b); });
  }
  return access;
}

Stamp Surveyor::survey(Drawing drawing) {
  draw(drawing);
  const Size size = drawing.glyphs.size();
  const nav::StepRule small(map_, 0, {});
  const nav::StepRule largest(map_, 0, map_.physique_of(largest_walker()));
  Flags small_part(size);
  Flags large_part(size);
  if (const auto start = largest_part(small, size)) flag_part(small, *start, small_part);
  if (const auto start = largest_part(largest, size); start && small_part[*start] != 0)
    flag_part(largest, *start, large_part);
  return {std::move(drawing), {find_access(size, 1, small_part), find_access(size, 2, large_part)}};
}

}  // namespace denizen::author
