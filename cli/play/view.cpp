#include <algorithm>
#include <cctype>
#include <map>

#include "cli/play/screen.hpp"
#include "core/area.hpp"
#include "core/text.hpp"
#include "io/narration/sketch.hpp"
#include "io/picture/subject.hpp"
#include "io/picture/theme.hpp"
#include "map/way.hpp"

namespace denizen::cli::play {
namespace {

struct Cell {
  char glyph = ' ';
  std::string_view style{};
  char beside = ' ';  ///< In its second column, if it has one.
};

constexpr std::string_view bold = "1";
constexpr std::string_view dim = "2";
constexpr std::string_view way_style = "1;33";

Cell cell_of(picture::Look look, bool in_sight) {
  // In the order of Look.
  constexpr std::string_view glyphs = ".~\"='+|_#";
  constexpr std::array<std::string_view, picture::look_count> lit{
      "0", "0;34", "0;32", "0;36", "0;33", "0;33", "0;36", "0;35", "0"};
  const auto index = static_cast<std::size_t>(look);
  return {glyphs[index], in_sight ? lit[index] : dim};
}

Cell cell_of(const World& world, Place place, bool in_sight) {
  using picture::Look;
  const Look look = picture::look_of(world.terrain(place));
  if (look == Look::wall) {
    bool buried = true;
    for (const Point near : Squares(place.point() - Point{1, 1}, {3, 3}))
      buried = buried && picture::look_of(world.terrain(on_floor(place.floor, near))) == Look::wall;
    if (buried) return {};
  }
  return cell_of(look, in_sight);
}

/// What stands on one side of a square, which may be just off the floor.
Cell cell_of(const World& world, Place place, Side side, bool in_sight) {
  const auto edge = world.edge(place, side);
  if (!edge) return {};
  if (edge->one_way) return {"^>v<"[static_cast<int>(edge->side)], in_sight ? "0" : dim};
  const map::Terrains& terrains = map_of(world.dungeon()).terrains();
  return cell_of(picture::look_of(terrains.def(*terrains.find(edge->glyph))), in_sight);
}

/// Such a floor is drawn with a row and a column between its squares. Edges put up in play are
/// looked for only on a small floor, since this is asked for every frame.
bool has_edges(const World& world, int floor) {
  constexpr int small_floor = 10'000;
  const auto& defs = world.dungeon().def().floors;
  if (floor < static_cast<int>(defs.size()) && !defs[floor].edges.empty()) return true;
  const Size size = world.floor_size(floor);
  if (size.w * size.h > small_floor) return false;
  for (const Point at : Squares({}, size)) {
    if (world.edge(on_floor(floor, at), Side::east) || world.edge(on_floor(floor, at), Side::south))
      return true;
  }
  return false;
}

int rows_for(const World& world, int floor) {
  const int height = world.floor_size(floor).h;
  return has_edges(world, floor) ? (2 * height) + 1 : height;
}

/// `square(at)` gives the cell of a square, and `sees(at)` whether the party does.
template <class Square, class Sees>
void draw_lattice(Screen& screen, int top, const World& world, const Area& window,
                  const Square& square, const Sees& sees) {
  // The side between a square and the one to its west or north.
  const auto before = [&](Point at, Side side) {
    const Point other = at + map::move_out(side);
    const bool lit = sees(at) || sees(other);
    const Cell own = cell_of(world, on_floor(window.at.floor, at), side, lit);
    return own.glyph != ' ' ? own
                            : cell_of(world, on_floor(window.at.floor, other),
                                      map::side_toward(at - other), lit);
  };
  const auto or_wall = [&](Cell cell, std::initializer_list<Point> round) {
    const auto is_wall = [&](Point at) { return square(at).glyph == '#'; };
    return cell.glyph == ' ' && std::all_of(round.begin(), round.end(), is_wall)
               ? square(*round.begin())
               : cell;
  };
  for (const Point half : Squares({}, {(2 * window.size.w) + 1, (2 * window.size.h) + 1})) {
    const Point at = window.at.point() + Point{half.x / 2, half.y / 2};
    const Point west = at - Point{1, 0};
    const Point north = at - Point{0, 1};
    Cell cell;
    if (half.x % 2 == 1) {
      cell = half.y % 2 == 1 ? square(at) : or_wall(before(at, Side::north), {at, north});
    } else if (half.y % 2 == 1) {
      cell = or_wall(before(at, Side::west), {at, west});
    } else {
      for (const Cell arm : {before(at, Side::north), before(at, Side::west),
                             before(west, Side::north), before(north, Side::west)}) {
        if (arm.glyph != ' ' && cell.style != "0") cell = {'#', arm.style == dim ? dim : "0"};
      }
      cell = or_wall(cell, {at, west, north, north - Point{1, 0}});
    }
    screen.add(top + half.y, {&cell.glyph, 1}, cell.style);
  }
}

Cell cell_of(const World& world, const Body& body) {
  if (body.role == Role::party) return {'@', "1;36"};
  if (body.role == Role::furniture) return {static_cast<char>(io::furniture_mark), "0;33"};
  if (body.state == BodyState::dead) return {'%', body.looted ? dim : "0;31"};
  const auto initial = static_cast<unsigned char>(world.kinds()[body.kind].id.front());
  const int letter = initial < 0x80 && std::isalpha(initial) != 0 ? initial : 'm';
  const bool hunts = body.quarry != BodyId::none;
  Cell cell{static_cast<char>(hunts ? std::toupper(letter) : std::tolower(letter)),
            hunts ? "1;31" : "1;32"};
  if (body.faction == "party") cell.style = "1;36";
  if (const std::string_view mood = picture::mood_of(body); !mood.empty())
    cell = {cell.glyph, body.asleep ? "0;34" : "1;33", mood.front()};
  return cell;
}

/// The squares round `focus` that the rows from `top` on have room for.
void draw_floor(Screen& screen, int top, int rows, const Game& game, Place focus) {
  const World& world = game.world();
  const Size floor = world.floor_size(focus.floor);
  // Two columns make a square look square.
  const int columns = 2 * floor.w <= screen.size().w ? 2 : 1;
  const bool lattice = has_edges(world, focus.floor);
  const auto squares_in = [&](int cells) { return lattice ? (cells - 1) / 2 : cells; };
  const Size size{std::min(floor.w, squares_in(screen.size().w)),
                  std::min(floor.h, squares_in(rows))};
  if (size.w <= 0 || size.h <= 0) return;
  const Point corner{std::clamp(focus.x - (size.w / 2), 0, floor.w - size.w),
                     std::clamp(focus.y - (size.h / 2), 0, floor.h - size.h)};
  const Area window{on_floor(focus.floor, corner), size};

  std::map<Point, Cell> marks;
  const auto mark = [&](const Area& area, Cell cell) {
    if (!overlap(area, window)) return;
    for (const Point at : Squares(area)) marks[at] = cell;
  };
  const std::vector<Body> bodies = world.bodies_on(focus.floor);
  const auto mark_bodies = [&](auto wanted) {
    for (const Body& body : bodies) {
      if (!body.climb && wanted(body)) mark(body.area(), cell_of(world, body));
    }
  };
  for (const Point at : world.spawn_points(focus.floor))
    mark({on_floor(focus.floor, at)}, {'*', "0;35"});
  mark_bodies([](const Body& body) { return body.state == BodyState::dead; });
  for (const Way& way : world.ways()) {
    for (const int end : {0, 1})
      mark({way.ends[end], way.size}, {io::sign_of(way, end), way.closed ? dim : way_style});
  }
  mark_bodies([](const Body& body) { return body.state != BodyState::dead; });
  mark_bodies([](const Body& body) { return body.role == Role::party; });

  std::vector<Point> seen;
  if (const Body party = game.party(); party.at.floor == focus.floor && !party.climb)
    seen = *world.visible(party.area(), size.w + size.h);
  std::erase_if(seen, [&](Point at) { return !world.lit(on_floor(focus.floor, at)); });
  for (const picture::Subject::Trace& cone : picture::cones_in(world, bodies)) {
    for (const Point at : cone.squares) {
      if (picture::look_of(world.terrain(on_floor(focus.floor, at))) == picture::Look::floor)
        marks.try_emplace(at, Cell{':', "0;33"});
    }
  }
  const auto sees = [&](Point at) {
    return std::binary_search(seen.begin(), seen.end(), at, reads_before);
  };
  const auto square = [&](Point at) {
    const auto marked = marks.find(at);
    return marked != marks.end() ? marked->second
                                 : cell_of(world, on_floor(focus.floor, at), sees(at));
  };
  if (lattice) return draw_lattice(screen, top, world, window, square, sees);
  for (const Point at : Squares(window)) {
    const Cell cell = square(at);
    const char filler =
        cell.glyph == '#' || cell.glyph == '~' || cell.glyph == '_' ? cell.glyph : cell.beside;
    screen.add(top + at.y - corner.y, std::string{cell.glyph, filler}.substr(0, columns),
               cell.style);
  }
}

/// How much a way matters to the party now; the least comes first.
auto interest_in(const Way& way, bool in_use, const Body& party) {
  const Area mouth{way.ends[map::nearer_end(way, party.area())], way.size};
  return std::pair(!in_use, squared_length(gap(mouth, party.area())));
}

/// The way to show, with the floor at its other end: the party's own, else one with a climber, else
/// the nearest.
int way_to_show(const World& world, const Body& party, const std::multimap<int, Body>& climbers) {
  if (party.climb && party.climb->to.floor != party.at.floor) return party.climb->way;
  int best = no_way;
  const auto interest = [&](int way) {
    return interest_in(world.ways()[way], climbers.contains(way), party);
  };
  for (int index = 0; index < static_cast<int>(world.ways().size()); ++index) {
    const Way& way = world.ways()[index];
    if ((way.ends[0].floor == party.at.floor) == (way.ends[1].floor == party.at.floor)) continue;
    if (best == no_way || interest(index) < interest(best)) best = index;
  }
  return best;
}

void draw_shaft(Screen& screen, int row, const World& world, int index,
                const std::multimap<int, Body>& climbers) {
  const Way& way = world.ways()[index];
  const int upper = std::min(way.ends[0].floor, way.ends[1].floor);
  const int lower = std::max(way.ends[0].floor, way.ends[1].floor);
  const int length = std::clamp(screen.size().w / 3, 4, 24);
  std::vector<Cell> shaft(length, {'=', dim});
  for (auto [next, end] = climbers.equal_range(index); next != end; ++next) {
    const Climb& climb = *next->second.climb;
    const double down = climb.to.floor == lower ? climb.progress : 1 - climb.progress;
    Cell& cell = shaft[std::min(static_cast<int>(down * length), length - 1)];
    if (cell.glyph != '@') cell = cell_of(world, next->second);
  }
  screen.add(row, picture::label(way.id, 16), way_style);
  screen.add(row, "  " + picture::label(world.floor_id(upper), 16) + " [");
  for (const Cell& cell : shaft) screen.add(row, {&cell.glyph, 1}, cell.style);
  screen.add(row, "] " + picture::label(world.floor_id(lower), 16));
}

void draw_heading(Screen& screen, int row, const Game& game, int floor) {
  const World& world = game.world();
  const Body party = game.party();
  const bool own = floor == party.at.floor;
  screen.add(row, ' ' + picture::label(world.floor_id(floor)) + ' ', own ? "7" : bold);
  const std::vector<Body> bodies = world.bodies_on(floor);
  const auto hunters = std::count_if(bodies.begin(), bodies.end(), [&](const Body& body) {
    return body.quarry == party.id && body.state == BodyState::hunting;
  });
  if (own) {
    screen.add(row, "  at " + to_text(party.at.point()) + "  hour " +
                        std::to_string(static_cast<std::int64_t>(world.hours())) + "  time " +
                        io::clock_text(world.now()));
  } else {
    screen.add(row, floor < party.at.floor ? "  above" : "  below", dim);
  }
  if (hunters > 0) screen.add(row, "  " + std::to_string(hunters) + " hunting", "1;31");
}

}  // namespace

Screen draw_game(const Game& game, Size size) {
  Screen screen(size);
  const World& world = game.world();
  const Body party = game.party();
  std::multimap<int, Body> climbers;
  for (const Body& body : world.bodies()) {
    if (body.climb) climbers.emplace(body.climb->way, body);
  }
  const int least_log = size.h >= 20 ? 3 : 1;
  int room = size.h - least_log - 2;  // Less a heading and the line of keys.
  const int way = room >= 10 ? way_to_show(world, party, climbers) : no_way;

  int row = 0;
  const auto add_floor = [&](Place focus, int rows) {
    draw_heading(screen, row, game, focus.floor);
    draw_floor(screen, row + 1, rows, game, focus);
    row += 1 + rows;
  };
  const int own_height = rows_for(world, party.at.floor);
  if (way != no_way) {
    const auto& ends = world.ways()[way].ends;
    const Place far = ends[ends[0].floor == party.at.floor ? 1 : 0];
    room -= 2;
    const int far_height = rows_for(world, far.floor);
    const int own_rows = std::min(own_height, room - std::min(far_height, room / 3));
    const int far_rows = std::min(far_height, room - own_rows);
    const bool above = far.floor < party.at.floor;
    add_floor(above ? far : party.at, above ? far_rows : own_rows);
    draw_shaft(screen, row++, world, way, climbers);
    add_floor(above ? party.at : far, above ? own_rows : far_rows);
  } else {
    add_floor(party.at, std::clamp(room, 0, own_height));
  }

  const int lines = std::min(size.h - 1 - row, static_cast<int>(game.log().size()));
  for (int back = lines; back > 0; --back)
    screen.add(size.h - 1 - back, *(game.log().end() - back), back == 1 ? bold : "");
  screen.add(size.h - 1, "arrows walk  < > climb  . wait  f strike  g loot  r rest  ? more  q quit",
             dim);
  return screen;
}

Screen draw_help(Size size) {
  Screen screen(size);
  int row = 0;
  for (const std::string_view line : {
           "Keys",
           "  arrows, hjklyubn, 1-9   walk, or strike the monster there",
           "  <  >                    go to the nearest way up or down, and climb it",
           "  .  space                wait a second",
           "  f                       strike a monster in reach",
           "  g                       loot a body in reach",
           "  r                       rest an hour, or until a monster notices",
           "  a                       shout, to draw monsters",
           "  S  L                    save, load",
           "  q                       quit",
           "",
           "Signs",
           "  @ party    g goblin     G goblin, hunting    % body     & furniture",
           "  < > ways   + ' doors    * spawn point        ~ slow     \" foliage",
           "  # wall     | bars       _ chasm              = duct     dim: out of sight",
           "  0 portal: stand on it and climb         ^ pit        , where a pit lands",
           "  gz asleep  g? suspicious  g! fleeing    : in a guard's view   cyan: on your side",
           "",
           "Any key goes back.",
       }) {
    screen.add(row++, line, line.starts_with(' ') ? "" : bold);
  }
  return screen;
}

}  // namespace denizen::cli::play
