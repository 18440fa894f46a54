// The rule for spawn points, written out plainly, to hold the library's points against.
#pragma once

#include <algorithm>
#include <climits>
#include <denizen/author.hpp>

#include "author/walker.hpp"
#include "support/maps.hpp"

namespace denizen {

class PlainSpawnRule {
 public:
  PlainSpawnRule(const Dungeon& dungeon, int floor)
      : def_(dungeon.def().floors[floor]),
        walker_(def_, PlainWalker::crawl_glyphs),
        diagonals_(dungeon.def().movement != Movement::cardinal),
        ways_in_(plain_ways_in(dungeon.def(), floor)),
        from_ways_(walker_.steps(ways_in_, diagonals_)) {
    for (const FurnitureDef& piece : def_.furniture) add_body(piece.at, piece.size);
    for (const MonsterDef& monster : def_.monsters)
      add_body(monster.at, dungeon.def().kinds[dungeon.find_kind(monster.kind).value_or(0)].size);
    if (const auto entrance = dungeon.def().entrance; entrance && entrance->floor == floor)
      add_body(entrance->point(), {});
    for (const Room& room : must(find_rooms(dungeon, floor))) {
      if (any_inside(bodies_, room.at, room.size)) rooms_in_use_.push_back(room);
    }
    for (int y = 0; y < static_cast<int>(def_.rows.size()); ++y) {
      for (int x = 0; x < static_cast<int>(def_.rows[y].size()); ++x) {
        open_squares_ +=
            PlainWalker::open_glyphs.find(def_.rows[y][x]) != std::string::npos ? 1 : 0;
        if (is_site({x, y})) sites_.push_back({x, y});
      }
    }
  }

  std::size_t full_count() const { return std::clamp(open_squares_ / 120, 2, 4); }

  /// Each point is one of the farthest that qualify, and they stop only when they must.
  void expect_followed(const std::vector<Point>& points, int min_walk) const {
    for (int stricter = 8; stricter > min_walk; stricter /= 2)
      EXPECT_TRUE(farthest({}, stricter).empty()) << "a point qualifies at " << stricter;
    std::vector<Point> taken;
    for (const Point point : points) {
      const std::vector<Point> best = farthest(taken, min_walk);
      EXPECT_NE(std::find(best.begin(), best.end(), point), best.end())
          << point.x << ',' << point.y;
      taken.push_back(point);
    }
    EXPECT_LE(points.size(), full_count());
    EXPECT_TRUE(points.size() == full_count() || farthest(taken, min_walk).empty());
  }

 private:
  static bool any_inside(const std::vector<Point>& squares, Point corner, Size size) {
    return std::any_of(squares.begin(), squares.end(),
                       [&](Point square) { return inside(square, corner, size); });
  }

  void add_body(Point at, Size size) {
    for (int i = 0; i < size.w * size.h; ++i)
      bodies_.push_back({at.x + (i % size.w), at.y + (i / size.w)});
  }

  char glyph(int x, int y) const {
    const Size size{static_cast<int>(def_.rows[0].size()), static_cast<int>(def_.rows.size())};
    return inside({x, y}, {}, size) ? def_.rows[y][x] : '#';
  }

  bool is_site(Point at) const {
    if (glyph(at.x, at.y) != '.') return false;
    const Point corner{at.x - 1, at.y - 1};
    for (int i = 0; i < 9; ++i) {
      const char near = glyph(corner.x + (i % 3), corner.y + (i / 3));
      if (near == '+' || near == '\'') return false;
    }
    return std::none_of(rooms_in_use_.begin(), rooms_in_use_.end(),
                        [&](const Room& room) { return inside(at, room.at, room.size); }) &&
           !any_inside(bodies_, corner, {3, 3}) && !any_inside(ways_in_, corner, {3, 3});
  }

  std::vector<Point> farthest(const std::vector<Point>& taken, int min_walk) const {
    const auto from_points = walker_.steps(taken, diagonals_);
    std::vector<Point> best;
    int most = 0;
    for (const Point site : sites_) {
      const int apart = from_points[site.y][site.x] < 0 ? INT_MAX : from_points[site.y][site.x];
      const int nearest = std::min(apart, from_ways_[site.y][site.x]);
      if (from_ways_[site.y][site.x] < min_walk || apart < 6 || nearest < most) continue;
      if (nearest > most) best.clear();
      most = nearest;
      best.push_back(site);
    }
    return best;
  }

  FloorDef def_;
  PlainWalker walker_;
  bool diagonals_;
  std::vector<Point> ways_in_;
  std::vector<std::vector<int>> from_ways_;
  std::vector<Point> bodies_;  // And the entrance, which counts for rooms as they do.
  std::vector<Room> rooms_in_use_;
  std::vector<Point> sites_;
  int open_squares_ = 0;
};

}  // namespace denizen
