#include "author/spawn_points.hpp"

#include <utility>

#include "author/layout.hpp"
#include "author/rooms.hpp"
#include "author/walk.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/try.hpp"

namespace denizen::author {
namespace {

std::array<int, 3> walks_to_try(const Rules& rules) {
  const int full = rules.spawn_min_walk;
  return {full, std::max(1, full / 2), std::max(1, full / 4)};
}

Flags party_moves(const FloorView& view) {
  return legal_moves({*view.map, view.floor, party_body});
}

Plane<int> steps_from(const Flags& legal, const std::vector<Point>& starts) {
  Plane<int> steps(legal.size(), unreached);
  count_steps(legal, starts, steps);
  return steps;
}

Flags squares_of_bodies(const FloorView& view) {
  const map::Map& map = *view.map;
  Flags bodies(map.floor_size(view.floor));
  for (const FurnitureDef& piece : view.def->furniture) bodies.fill(rect(piece.at, piece.size), 1);
  for (const MonsterDef& monster : view.def->monsters) {
    const auto kind = map.kind_names().find(monster.kind);
    bodies.fill(rect(monster.at, kind ? map.kinds()[*kind].size : Size{}), 1);
  }
  return bodies;
}

/// Above 0 on the squares of any room that holds a flagged square.
Plane<int> rooms_holding(const Flags& flags, std::span<const Room> rooms) {
  const Tally flagged(flags.size(), [&](Point square) { return flags[square] != 0; });
  Plane<int> depth(flags.size());
  for (const Room& room : rooms) {
    if (!flagged.any(area_of(room))) continue;
    const Point end = end_of(area_of(room));
    for (const auto& [corner, sign] :
         {std::pair{room.at, 1}, {{end.x, room.at.y}, -1}, {{room.at.x, end.y}, -1}, {end, 1}}) {
      if (depth.contains(corner)) depth[corner] += sign;
    }
  }
  accumulate(depth);
  return depth;
}

/// The squares that keep every part of the rule except those about walking.
Flags find_sites(const FloorView& view, std::span<const Room> rooms,
                 const std::vector<Point>& ways_in) {
  const map::Map& map = *view.map;
  Flags things = squares_of_bodies(view);
  if (const auto entrance = view.dungeon->entrance; entrance && entrance->floor == view.floor)
    things.fill({*entrance}, 1);
  const Plane<int> in_use = rooms_holding(things, rooms);
  for (const map::Mouth mouth : map.floor(view.floor).mouths) things.fill(map.area_of(mouth), 1);
  for (const Point square : ways_in) things[square] = 1;

  const TerrainTest plain(map, view.floor, is_plain);
  const TerrainTest door(map, view.floor, is_door);
  map.grid(view.floor).each_edge([&](Point from, Point move) {
    if (door.edge(from, move)) things.fill(hull(rect(from), rect(from + move)), 1);
  });
  Flags sites(things.size());
  for (const Point square : sites.squares())
    sites[square] = plain(square) && in_use[square] == 0 ? 1 : 0;
  for (const Point square : sites.squares()) {
    if (things[square] != 0 || door(square)) sites.fill(grown(rect(square), 1), 0);
  }
  return sites;
}

/// Takes the farthest site again and again.
class Picker {
 public:
  Picker(const FloorView& view, Flags sites, const std::vector<Point>& ways_in)
      : rule_(*view.map, view.floor, party_body),
        legal_(legal_moves(rule_)),
        key_(Random(view.dungeon->seed, "spawn points", hash_bytes(view.def->id)).next()),
        sites_(std::move(sites)),
        has_way_in_(!ways_in.empty()),
        from_ways_(steps_from(legal_, has_way_in_ ? ways_in : stand_in())),
        from_points_(sites_.size(), unreached) {}

  std::vector<Point> pick(int count, int min_walk) {
    std::vector<Point> points;
    while (static_cast<int>(points.size()) < count) {
      if (!points.empty()) count_steps(legal_, {points.back()}, from_points_);
      const auto next = farthest(has_way_in_ ? min_walk : 0, has_way_in_ || points.empty());
      if (!next) break;
      points.push_back(*next);
    }
    return points;
  }

 private:
  /// With no way in, this says which part of the floor gets points, and the first is far from it.
  std::vector<Point> stand_in() const {
    const auto start = largest_part(rule_, sites_.size());
    return start ? std::vector{*start} : std::vector<Point>{};
  }

  std::optional<Point> farthest(int min_walk, bool ways_count) const {
    const int spacing = rule_.map().rules().spawn_spacing;
    std::optional<Point> best;
    std::pair<int, std::uint64_t> best_rank{-1, 0};
    for (const Point square : sites_.squares()) {
      const int walked = from_ways_[square];
      if (sites_[square] == 0 || walked == unreached || walked < min_walk ||
          from_points_[square] < spacing)
        continue;
      const int nearest = std::min(from_points_[square], ways_count ? walked : unreached);
      if (nearest < best_rank.first) continue;
      const std::pair rank{nearest, mix(mix(key_, square.x), square.y)};
      if (rank > best_rank) {
        best_rank = rank;
        best = square;
      }
    }
    return best;
  }

  nav::StepRule rule_;
  Flags legal_;
  std::uint64_t key_;
  Flags sites_;
  bool has_way_in_;
  Plane<int> from_ways_;
  Plane<int> from_points_;
};

SpawnPoints lay_points(const FloorView& view, std::span<const Room> rooms,
                       const std::vector<Point>& ways_in) {
  const Rules& rules = view.map->rules();
  const int earned = count_open_squares(*view.map, view.floor) / rules.squares_per_spawn_point;
  const int count = std::min(std::max(earned, rules.min_spawn_points), rules.max_spawn_points);
  Picker picker(view, find_sites(view, rooms, ways_in), ways_in);
  SpawnPoints laid;
  for (const int min_walk : walks_to_try(rules)) {
    laid = {picker.pick(count, min_walk), min_walk};
    if (!laid.points.empty()) break;
  }
  return laid;
}

int walk_kept_by(const FloorView& view, std::span<const Point> points,
                 const std::vector<Point>& ways_in) {
  const Plane<int> steps = steps_from(party_moves(view), ways_in);
  int least = unreached;
  for (const Point point : points) least = std::min(least, steps[point]);
  for (const int min_walk : walks_to_try(view.map->rules())) {
    if (least >= min_walk) return min_walk;
  }
  return least;
}

Result<std::vector<Point>> all_ways_in(const Dungeon& dungeon, int floor,
                                       std::span<const Point> extra) {
  const map::Map& map = map_of(dungeon);
  DENIZEN_TRY(map.check_floor(floor));
  std::vector<Point> squares = ways_into(map, floor, dungeon.def().entrance);
  for (const Point square : extra) {
    DENIZEN_TRY(map.check_place(on_floor(floor, square)));
    if (!nav::StepRule(map, floor, party_body).fits(square))
      return Error{ErrorCode::no_fit, "nobody can stand on the way in at " + to_text(square)};
    squares.push_back(square);
  }
  return squares;
}

}  // namespace

std::optional<std::vector<Point>> marked_points(const FloorView& view) {
  const auto& listed = view.def->spawn_points;
  if (listed && listed->empty()) return listed;
  const map::Grid& grid = view.map->grid(view.floor);
  std::vector<Point> points;
  Flags seen(grid.size());
  const auto add = [&](Point point) {
    if (std::exchange(seen[point], 1) == 0) points.push_back(point);
  };
  if (listed) std::for_each(listed->begin(), listed->end(), add);
  // A legend that gives the glyph another meaning makes it no mark.
  const auto mark = view.map->terrains().find(map::spawn_mark).value_or(map::wall_id);
  if (mark < builtin_terrains().size()) {
    for (const Point square : seen.squares()) {
      if (grid[square].terrain == mark) add(square);
    }
  }
  if (points.empty()) return std::nullopt;
  return points;
}

std::vector<Point> spawn_points_of(const FloorView& view, std::span<const Room> rooms) {
  if (auto marked = marked_points(view)) return std::move(*marked);
  return lay_points(view, rooms, ways_into(*view.map, view.floor, view.dungeon->entrance)).points;
}

Haunts find_haunts(const map::Map& map, int floor, const FloorDef& def, const DungeonDef& dungeon) {
  const std::vector<Room> rooms = rooms_of(map, floor, def);
  Haunts haunts{spawn_points_of({&map, floor, &def, &dungeon}, rooms), {}};
  for (const auto& middle : middles_of(map, floor, rooms)) {
    if (middle) haunts.room_middles.push_back(*middle);
  }
  return haunts;
}

}  // namespace denizen::author

namespace denizen {

Result<SpawnPoints> find_spawn_points(const Dungeon& dungeon, int floor,
                                      std::span<const Point> ways_in) {
  const auto squares = author::all_ways_in(dungeon, floor, ways_in);
  DENIZEN_TRY(squares);
  const author::FloorView view = author::view_of(dungeon, floor);
  if (const auto marked = author::marked_points(view))
    return SpawnPoints{*marked, author::walk_kept_by(view, *marked, *squares), true};
  return author::lay_points(view, author::rooms_of(*view.map, floor, *view.def), *squares);
}

Result<Field> walk_from_ways_in(const Dungeon& dungeon, int floor, std::span<const Point> ways_in) {
  const auto squares = author::all_ways_in(dungeon, floor, ways_in);
  DENIZEN_TRY(squares);
  const auto steps =
      author::steps_from(author::party_moves(author::view_of(dungeon, floor)), *squares);
  Field field{steps.size()};
  field.costs.reserve(map_of(dungeon).grid(floor).square_count());
  for (const Point square : steps.squares()) {
    field.costs.push_back(steps[square] == author::unreached ? unlimited : steps[square]);
  }
  return field;
}

}  // namespace denizen
