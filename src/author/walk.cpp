#include "author/walk.hpp"

#include "map/way.hpp"

namespace denizen::author {

void count_steps(const nav::StepRule& rule, const std::vector<Point>& starts, Plane<int>& steps) {
  for (const Point start : starts) steps[start] = 0;
  spread(starts, rule.moves(), [&](Point from, Point move) {
    const int walked = steps[from] + 1;
    if (steps.get(from + move) <= walked || !rule.step(from, move)) return false;
    steps[from + move] = walked;
    return true;
  });
}

int flag_part(const nav::StepRule& rule, Point start, Flags& flags) {
  int count = 0;
  const auto enter = [&](Point from, Point move) {
    const Point to = from + move;
    if (!flags.contains(to) || flags[to] != 0 || !can_enter(rule, from, move)) return false;
    flags[to] = 1;
    ++count;
    return true;
  };
  if (enter(start, {})) spread({start}, rule.joining_moves(), enter);
  return count;
}

std::optional<Point> largest_part(const nav::StepRule& rule, Size size) {
  Flags seen(size);
  std::optional<Point> largest;
  int most = 0;
  for (const Point square : seen.squares()) {
    if (seen[square] != 0) continue;
    if (const int count = flag_part(rule, square, seen); count > most) {
      most = count;
      largest = square;
    }
  }
  return largest;
}

std::vector<Point> ways_into(const map::Map& map, int floor, std::optional<Place> entrance) {
  const nav::StepRule rule(map, floor, party_body);
  std::vector<Point> squares;
  if (entrance && entrance->floor == floor) squares.push_back(entrance->point());
  for (const map::Mouth mouth : map.floor(floor).mouths) {
    if (mouth.end == 0 && map::terms_of(map.ways()[mouth.way], map.rules()).drops) continue;
    for (const Point square : Squares(map.area_of(mouth))) squares.push_back(square);
  }
  std::erase_if(squares, [&](Point square) { return !rule.fits(square); });
  return squares;
}

int count_open_squares(const map::Map& map, int floor) {
  const auto& cells = map.grid(floor).cells();
  return static_cast<int>(std::count_if(cells.begin(), cells.end(), [&](map::Cell cell) {
    return map.terrains()[cell.terrain].admits(map::Physique{});
  }));
}

bool is_wall(const Terrain& terrain) {
  return !terrain.walkable && !terrain.flyable && terrain.blocks_sight && !is_door(terrain);
}

bool is_plain(const Terrain& terrain) {
  return terrain.walkable && !terrain.blocks_sight && thousandths(terrain.cost) == plain_terrain &&
         !terrain.max_width_m && !terrain.max_height_m && !is_door(terrain);
}

}  // namespace denizen::author
