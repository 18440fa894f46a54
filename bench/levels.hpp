// The Moving AI maps and queries that the benchmarks run on.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <denizen/dungeon.hpp>
#include <filesystem>
#include <string>
#include <vector>

namespace denizen::bench {

inline const std::vector<std::string> game_maps{"den312d", "arena2",  "den520d",
                                                "brc202d", "orz900d", "Aftershock"};
inline const std::vector<std::string> synthetic_maps{"8room_000", "maze512-8-0", "random512-10-0"};

struct Query {
  Point from;
  Point to;
};

struct Level {
  std::vector<std::string> rows;  ///< Of `.`, `#` and `~`.
  std::vector<Query> queries;
  Movement movement = Movement::octile;
  CutCorners cut_corners = CutCorners::none;
  bool thin = false;  ///< Every square is floor, with an edge wherever a `#` meets another glyph.

  /// Reads NAME.map and NAME.map.scen.
  static Level read(const std::filesystem::path& folder, const std::string& name);

  Size size() const { return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}; }
  char at(Point square) const;
  /// Whether `thin` puts an edge there.
  bool is_parted(Point a, Point b) const { return (at(a) == '#') != (at(b) == '#'); }
  Dungeon dungeon() const;
  /// About `count` of the queries, evenly spread from the shortest to the longest.
  std::vector<Query> sample(std::size_t count) const;
  /// Makes each square so many a side.
  void enlarge(int times);
  std::vector<Point> open_squares() const;
  /// Puts patches of water, 3 to 9 squares a side, on a tenth of the open squares.
  void add_water();
};

/// Ends the run on an error.
template <class T>
T must(Result<T> result) {
  if (!result) {
    std::fprintf(stderr, "%s\n", result.error().message.c_str());
    std::exit(2);
  }
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace denizen::bench
