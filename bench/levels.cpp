#include "levels.hpp"

#include <algorithm>

#include "core/area.hpp"
#include "core/random.hpp"
#include "io/file/file.hpp"
#include "io/maps/moving_ai.hpp"

namespace denizen::bench {

Level Level::read(const std::filesystem::path& folder, const std::string& name) {
  const auto source = [&](const std::string& file) {
    return must(io::Source::from(folder / file, must(io::read_file(folder / file))));
  };
  Level level{must(io::read_moving_ai_map(source(name + ".map"))), {}};
  const io::Source scen = source(name + ".map.scen");
  for (const io::PathQuery& query : must(io::read_path_queries(scen, level.size())))
    level.queries.push_back({query.from, query.to});
  return level;
}

char Level::at(Point square) const {
  const bool inside = square.x >= 0 && square.y >= 0 && square.x < size().w && square.y < size().h;
  return inside ? rows[square.y][square.x] : '#';
}

Dungeon Level::dungeon() const {
  FloorDef floor{.id = "main", .rows = rows};
  for (const Point square : Squares({}, thin ? size() : Size{1, 0})) {
    if (at(square) == '#') floor.rows[square.y][square.x] = '.';
    if (is_parted(square, square + Point{1, 0})) floor.edges.push_back({square, Side::east});
    if (is_parted(square, square + Point{0, 1})) floor.edges.push_back({square, Side::south});
  }
  return must(Dungeon::create(
      {.movement = movement, .rules = {.cut_corners = cut_corners}, .floors = {std::move(floor)}}));
}

std::vector<Query> Level::sample(std::size_t count) const {
  const std::size_t stride = std::max<std::size_t>(1, queries.size() / count);
  std::vector<Query> sampled;
  for (std::size_t i = stride / 2; i < queries.size(); i += stride) sampled.push_back(queries[i]);
  return sampled;
}

void Level::enlarge(int times) {
  std::vector<std::string> large;
  for (const std::string& row : rows) {
    std::string wide;
    for (const char glyph : row) wide.append(times, glyph);
    large.insert(large.end(), times, wide);
  }
  rows = std::move(large);
  for (Query& query : queries) {
    for (Point* end : {&query.from, &query.to}) *end = {end->x * times, end->y * times};
  }
}

std::vector<Point> Level::open_squares() const {
  std::vector<Point> open;
  for (const Point square : Squares({}, size())) {
    if (at(square) != '#') open.push_back(square);
  }
  return open;
}

void Level::add_water() {
  std::ptrdiff_t open = 0;
  for (const std::string& row : rows) open += std::count(row.begin(), row.end(), '.');
  Random random(1, "water");
  for (std::ptrdiff_t left = open / 10; left > 0;) {
    const Point corner{random.between(0, size().w - 1), random.between(0, size().h - 1)};
    for (const Point square : Squares(corner, {random.between(3, 9), random.between(3, 9)})) {
      if (at(square) != '.') continue;
      rows[square.y][square.x] = '~';
      --left;
    }
  }
}

}  // namespace denizen::bench
