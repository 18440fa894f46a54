#include "author/walk.hpp"

#include "map/way.hpp"

namespace denizen::author {

Flags legal_moves(const nav::StepRule& rule) {
  const Size size = rule.grid().size();
  constexpr Point rim{1, 1};
  Flags fits({size.w + 2, size.h + 2});
  Flags legal(size);
  for (const Point square : legal.squares()) fits[square + rim] = rule.fits(square) ? 1 : 0;
  const auto all = static_cast<std::uint8_t>((1U << rule.moves().size()) - 1);
  const Flags open = least_around(fits);
  for (const Point from : legal.squares()) {
    const auto fits_after = [&](Point move) { return fits[from + rim + move] != 0; };
    if (!fits_after({})) continue;
    if (open[from + rim] != 0 && !rule.grid().has_edges()) {
      legal[from] = all;
      continue;
    }
    for (std::size_t i = 0; i < rule.moves().size(); ++i) {
      const Point move = rule.moves()[i];
      if (fits_after(move) && rule.clears(from, move, fits_after)) legal[from] |= 1U << i;
    }
  }
  return legal;
}

void count_steps(const Flags& legal, const std::vector<Point>& starts, Plane<int>& steps) {
  const int width = steps.size().w;
  int* const counts = steps.row(0);
  std::vector<int> front;
  std::vector<int> next;
  for (const Point start : starts) counts[front.emplace_back((start.y * width) + start.x)] = 0;
  for (int walked = 1; !front.empty(); ++walked, front.swap(next), next.clear()) {
    for (const int from : front) {
      const unsigned moves = legal.row(0)[from];
      for (std::size_t i = 0; i < nav::directions.size(); ++i) {
        const int to = from + (nav::directions[i].y * width) + nav::directions[i].x;
        if ((moves >> i & 1U) != 0 && counts[to] > walked) counts[next.emplace_back(to)] = walked;
      }
    }
  }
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
