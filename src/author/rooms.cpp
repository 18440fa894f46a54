// A room is where a 3x3 block of open ground can slide about, with no thin wall through it. Where
// such a space has several parts that take a 5x5 block, or trails off into passages, those parts
// are the rooms.
#include "author/rooms.hpp"

#include <denizen/author.hpp>
#include <map>
#include <tuple>

#include "author/walk.hpp"
#include "core/try.hpp"

namespace denizen::author {
namespace {

constexpr int pillar_side = 2;
constexpr int hall_side = 32;     // A space longer than this is a cave, whatever its shape.
constexpr int piece_side = 12;    // Caves are divided into pieces no longer than this.
constexpr int smallest_side = 3;  // Of any room.
constexpr int widest_margin = 2;

/// Connected squares, as runs along rows, that all have `margin` squares of ground round them.
struct Core {
  int margin = 1;
  std::vector<Area> runs{};
  Area box{};
  int squares = 0;

  Area room() const { return grown(box, margin); }
  int longest_side() const { return std::max(room().size.w, room().size.h); }
  bool is_compact() const {
    return longest_side() <= piece_side || 2 * squares >= box.size.w * box.size.h;
  }
  bool is_hall() const { return is_compact() && longest_side() <= hall_side; }
};

bool is_room_ground(const Terrain& terrain) {
  return (terrain.walkable || terrain.flyable) && !is_door(terrain) && !terrain.max_width_m &&
         !terrain.max_height_m;
}

/// The size of the free-standing pillar whose first square is `at`, if there is one.
std::optional<Size> pillar_at(const TerrainTest& ground, Point at) {
  if (ground(at) || !ground(at - Point{1, 0}) || !ground(at - Point{0, 1})) return std::nullopt;
  const Size size{ground(at + Point{1, 0}) ? 1 : pillar_side,
                  ground(at + Point{0, 1}) ? 1 : pillar_side};
  for (const Point square : Squares(grown(rect(at, size), 1))) {
    if (!ground(square) && !overlap(rect(square), rect(at, size))) return std::nullopt;
  }
  return size;
}

/// 0 off the ground, and elsewhere 1 more than the margin of ground round the square, up to a cap.
Flags measure_clearance(const map::Map& map, int floor) {
  const TerrainTest ground(map, floor, is_room_ground);
  const map::Grid& grid = map.grid(floor);
  const Size size = grid.size();
  Flags clearance(size);
  for (const Point square : clearance.squares()) {
    if (ground(square)) clearance[square] = widest_margin + 1;
    if (const auto pillar = pillar_at(ground, square))
      clearance.fill(rect(square, *pillar), widest_margin + 1);
  }
  grid.each_edge([&](Point from, Point move) {
    if (!grid.border(from, move).filled || ground.edge(from, move)) return;
    // It lies within the 3x3 round each square that touches either of its ends.
    const Point along{move.y, move.x};
    for (const Point square : Squares(hull(rect(from - along), rect(from + move + along)))) {
      if (clearance.get(square) > 1) clearance[square] = 1;
    }
  });
  for (int margin = 0; margin < widest_margin; ++margin) {
    const Flags least = least_around(clearance);
    std::transform(
        least.row(0), least.row(0) + grid.square_count(), clearance.row(0), clearance.row(0),
        [](int near, int own) { return static_cast<std::uint8_t>(std::min(near + 1, own)); });
  }
  return clearance;
}

class RoomFinder {
 public:
  RoomFinder(const map::Map& map, int floor)
      : clearance_(measure_clearance(map, floor)), taken_(clearance_.size()) {
    for (const Point square : clearance_.squares()) ground_ += clearance_[square] != 0 ? 1 : 0;
  }

  std::vector<Area> find() && {
    for (const Point square : clearance_.squares()) {
      if (is_free(square, 1)) add_space(take_core(square, 1));
    }
    return std::move(rooms_);
  }

 private:
  bool is_free(Point at, int margin) const {
    return clearance_.get(at) > margin && taken_[at] < margin;
  }

  Core take_core(Point start, int margin) {
    Core core{.margin = margin, .box = rect(start)};
    for (std::vector<Point> left{start}; !left.empty();) {
      Area run = rect(left.back());
      left.pop_back();
      if (!is_free(run.at.point(), margin)) continue;
      while (is_free({run.at.x - 1, run.at.y}, margin)) --run.at.x;
      while (is_free({end_of(run).x, run.at.y}, margin)) ++run.size.w;
      taken_.fill(run, static_cast<std::uint8_t>(margin));
      core.runs.push_back(run);
      core.box = hull(core.box, run);
      core.squares += run.size.w;
      for (const int y : {run.at.y - 1, run.at.y + 1}) {
        for (int x = run.at.x; x < end_of(run).x; ++x) {
          if (is_free({x, y}, margin) && (x == run.at.x || !is_free({x - 1, y}, margin)))
            left.push_back({x, y});
        }
      }
    }
    return core;
  }

  void add_space(const Core& space) {
    std::vector<Core> parts;
    for (const Area& run : space.runs) {
      for (const Point square : Squares(run)) {
        if (is_free(square, widest_margin)) parts.push_back(take_core(square, widest_margin));
      }
    }
    const bool one_room =
        parts.empty() ? space.is_hall() : parts.size() == 1 && !trails_off(space, parts[0]);
    if (one_room) {
      add_room(space);
    } else {
      for (const Core& part : parts) add_room(part);
    }
  }

  static bool trails_off(const Core& space, const Core& part) {
    return !space.is_compact() && part.is_compact();
  }

  void add_room(const Core& core) {
    if (core.is_hall() && !is_whole_floor(core.room())) {
      rooms_.push_back(core.room());
    } else {
      divide(core);
    }
  }

  /// Whether so little lies outside it that the floor would get no points if it were in use.
  bool is_whole_floor(const Area& room) const {
    constexpr int least_elsewhere = 8;
    constexpr int least_share = 16;
    int elsewhere = ground_;
    for (const Point square : Squares(room)) elsewhere -= clearance_[square] != 0 ? 1 : 0;
    return elsewhere < std::max(least_elsewhere, ground_ / least_share);
  }

  /// Along an even lattice, with each piece shrunk to the ground that it holds.
  void divide(const Core& core) {
    const Area whole = core.room();
    const auto even_side = [](int side) {
      const int count = (side + piece_side - 1) / piece_side;
      return (side + count - 1) / count;
    };
    const Size tile{even_side(whole.size.w), even_side(whole.size.h)};
    std::map<Point, Area> pieces;
    for (const Area& run : core.runs) {
      const Area ground = grown(run, core.margin);
      const Point offset = ground.at.point() - whole.at.point();
      const Point first = ground.at.point() - Point{offset.x % tile.w, offset.y % tile.h};
      for (int y = first.y; y < end_of(ground).y; y += tile.h) {
        for (int x = first.x; x < end_of(ground).x; x += tile.w) {
          const Area part = shared_part(ground, rect({x, y}, tile));
          Area& piece = pieces.try_emplace({x, y}, part).first->second;
          piece = hull(piece, part);
        }
      }
    }
    for (const auto& [corner, piece] : pieces) {
      if (std::min(piece.size.w, piece.size.h) >= smallest_side) rooms_.push_back(piece);
    }
  }

  Flags clearance_;
  Flags taken_;  // The widest margin for which the square is in a core already.
  int ground_ = 0;
  std::vector<Area> rooms_;
};

std::optional<Point> middle_square(const nav::StepRule& rule, const Tally& open, const Area& room) {
  if (!open.any(room)) return std::nullopt;
  const Point middle = middle_of(room);
  const auto within = [&](int reach) { return shared_part(room, grown(rect(middle), reach)); };
  int reach = 0;
  for (int enough = std::max(room.size.w, room.size.h); reach < enough;) {
    const int half = (reach + enough) / 2;
    if (open.any(within(half))) {
      enough = half;
    } else {
      reach = half + 1;
    }
  }
  // All the open squares that near lie on one ring, and those on its axes are the nearest.
  for (int aside = 0; aside <= reach; ++aside) {
    for (const Point offset :
         {Point{-aside, -reach}, Point{aside, -reach}, Point{-reach, -aside}, Point{reach, -aside},
          Point{-reach, aside}, Point{reach, aside}, Point{-aside, reach}, Point{aside, reach}}) {
      if (overlap(rect(middle + offset), room) && rule.fits(middle + offset))
        return middle + offset;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Room> rooms_of(const map::Map& map, int floor, const FloorDef& def) {
  if (!def.rooms.empty()) return def.rooms;
  std::vector<Area> areas = RoomFinder(map, floor).find();
  std::sort(areas.begin(), areas.end(), [](const Area& a, const Area& b) {
    return std::tie(a.at.y, a.at.x, a.size) < std::tie(b.at.y, b.at.x, b.size);
  });
  std::vector<Room> rooms;
  rooms.reserve(areas.size());
  for (const Area& area : areas) {
    rooms.push_back({unnamed_room(rooms.size()), area.at.point(), area.size});
  }
  return rooms;
}

std::vector<std::optional<Point>> middles_of(const map::Map& map, int floor,
                                             std::span<const Room> rooms) {
  const nav::StepRule rule(map, floor, {});
  const Tally open(map.floor_size(floor), [&](Point square) { return rule.fits(square); });
  std::vector<std::optional<Point>> middles;
  middles.reserve(rooms.size());
  for (const Room& room : rooms) middles.push_back(middle_square(rule, open, area_of(room)));
  return middles;
}

}  // namespace denizen::author

namespace denizen {

Result<std::vector<Room>> find_rooms(const Dungeon& dungeon, int floor) {
  DENIZEN_TRY(map_of(dungeon).check_floor(floor));
  return author::rooms_of(map_of(dungeon), floor, dungeon.def().floors[floor]);
}

}  // namespace denizen
