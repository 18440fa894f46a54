// A slow, plain walk over rows of built-in glyphs that shares no code with the library.
#pragma once

#include <denizen/dungeon.hpp>
#include <deque>
#include <string_view>
#include <vector>

namespace denizen {

inline bool inside(Point at, Point corner, Size size) {
  return at.x >= corner.x && at.y >= corner.y && at.x < corner.x + size.w &&
         at.y < corner.y + size.h;
}

class PlainWalker {
 public:
  static constexpr std::string_view open_glyphs = ".<>*+'~\"";
  static constexpr std::string_view crawl_glyphs = ".<>*+'~\"=";

  PlainWalker(const FloorDef& floor, std::string_view glyphs, Size body = {})
      : rows_(floor.rows), body_(body) {
    for (std::string& row : rows_) {
      for (char& glyph : row) glyph = glyphs.find(glyph) == std::string_view::npos ? '#' : '.';
    }
    for (const FurnitureDef& piece : floor.furniture) {
      for (int y = 0; y < piece.size.h; ++y)
        rows_[piece.at.y + y].replace(piece.at.x, piece.size.w, piece.size.w, '#');
    }
  }

  bool fits(int left, int top) const {
    if (left < 0 || top < 0 || top + body_.h > static_cast<int>(rows_.size())) return false;
    for (int y = top; y < top + body_.h; ++y) {
      for (int x = left; x < left + body_.w; ++x) {
        if (x >= static_cast<int>(rows_[y].size()) || rows_[y][x] == '#') return false;
      }
    }
    return true;
  }

  /// By y and then x; -1 where it cannot get.
  std::vector<std::vector<int>> steps(const std::vector<Point>& starts,
                                      bool diagonals = true) const {
    std::vector<std::vector<int>> walked(rows_.size(), std::vector<int>(rows_[0].size(), -1));
    for (const Point start : starts) walked[start.y][start.x] = 0;
    for (std::deque<Point> queue(starts.begin(), starts.end()); !queue.empty(); queue.pop_front()) {
      const Point from = queue.front();
      for (int y = from.y - 1; y <= from.y + 1; ++y) {
        for (int x = from.x - 1; x <= from.x + 1; ++x) {
          if (!diagonals && x != from.x && y != from.y) continue;
          if (!fits(x, y) || walked[y][x] >= 0 || !fits(x, from.y) || !fits(from.x, y)) continue;
          walked[y][x] = walked[from.y][from.x] + 1;
          queue.push_back({x, y});
        }
      }
    }
    return walked;
  }

 private:
  std::vector<std::string> rows_;
  Size body_;
};

/// Every square of every mouth on the floor, and the entrance.
inline std::vector<Point> plain_ways_in(const DungeonDef& def, int floor) {
  std::vector<Point> squares;
  if (def.entrance && def.entrance->floor == floor) squares.push_back(def.entrance->point());
  for (const Way& way : def.ways) {
    for (const Place end : way.ends) {
      for (int i = 0; end.floor == floor && i < way.size.w * way.size.h; ++i)
        squares.push_back({end.x + (i % way.size.w), end.y + (i / way.size.w)});
    }
  }
  return squares;
}

}  // namespace denizen
