#include "map/sight.hpp"

#include "map/lookout.hpp"
#include "nav/reference.hpp"
#include "nav/rule/line.hpp"

namespace denizen::nav {
namespace {

/// The squares nearest to the line between two centres, one for each step of its longer side.
/// `nudge` is 1 or -1, and says where a line goes that runs exactly between two squares.
std::vector<Point> squares_along(Point from, Point to, int nudge) {
  const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  std::vector<Point> squares{from};
  for (int step = 1; step <= steps; ++step) {
    const auto nearest = [&](int a, int b) {
      return static_cast<int>(std::lround(a + (1.0 * (b - a) * step / steps) + (nudge * 1e-6)));
    };
    squares.push_back({nearest(from.x, to.x), nearest(from.y, to.y)});
  }
  return squares;
}

/// `stops` has the glyphs that stop the line, on a square or on an edge.
bool has_plain_line(const map::Map& map, Point from, Point to, std::u32string_view stops) {
  const auto holds = [](std::u32string_view among, Glyph glyph) {
    return among.find(glyph) != std::u32string_view::npos;
  };
  const auto blocks = [&](Point at) {
    return holds(stops, map.terrain(on_floor(0, at)).glyph) || map.grid(0)[at].screened;
  };
  const auto walled = [&](Point a, Point b) {
    const auto edge = map.edge(on_floor(0, a), map::side_toward(b - a));
    return edge && holds(stops, edge->glyph);
  };
  const CutCorners cut = squared_length(to - from) == 2 ? map.cut_corners() : CutCorners::none;
  const auto closes_corner = [&](Point at) {
    const bool steps_past = map.terrain(on_floor(0, at)).glyph != U'#' && !map.grid(0)[at].blocked;
    return blocks(at) && cut != CutCorners::both && (cut != CutCorners::one || !steps_past);
  };
  const auto is_clear = [&](int nudge) {
    const std::vector<Point> line = squares_along(from, to, nudge);
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Point a = line[i - 1];
      const Point b = line[i];
      const auto shut = [&](Point via) {
        return closes_corner(via) || walled(a, via) || walled(via, b);
      };
      if (b != to && blocks(b)) return false;
      if (is_diagonal(b - a) ? shut({a.x, b.y}) && shut({b.x, a.y}) : walled(a, b)) return false;
    }
    return true;
  };
  return is_clear(1) || is_clear(-1);
}

TEST(Sight, LinesAgreeWithBruteForceAndAreSymmetric) {
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{dice.between(1, 30), dice.between(1, 30)};
    const map::Map map = dice.map(size);
    const auto is_wall = [&](Point at) { return map.terrain(on_floor(0, at)).glyph == U'#'; };
    for (int pair = 0; pair < 100; ++pair) {
      const Point a = dice.point(size);
      const Point b = pair % 4 == 0 ? a + dice.point({3, 3}) - Point{1, 1} : dice.point(size);
      if (!map.grid(0).contains(b)) continue;
      const Area here{on_floor(0, a)};
      const Area there{on_floor(0, b)};
      EXPECT_EQ(map::line_of_fire(map, here, there), has_plain_line(map, a, b, U"#+"));
      EXPECT_EQ(map::line_of_fire(map, here, there), map::line_of_fire(map, there, here));
      // A wall is also seen when only its side is.
      const bool seen = map::sees(map, here, there);
      if (!seen || !is_wall(b)) {
        EXPECT_EQ(seen, has_plain_line(map, a, b, U"#+\""));
      }
      if (!is_wall(a) && !is_wall(b)) {
        EXPECT_EQ(seen, map::sees(map, there, here));
      }
    }
  }
}

TEST(Sight, ViewIsWhatAnySquareOfTheViewerSeesWithinTheRadius) {
  map::View view;
  for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{dice.between(1, 34), dice.between(1, 34)};
    const map::Map map = dice.map(size);
    const Area viewer{on_floor(0, dice.point(size)), dice.kind().size};
    const double radius = dice.chance(0.3) ? unlimited : dice.between(0, 40) / 2.0;
    view.compute(map, viewer, map::squared_radius(radius));
    std::vector<Point> expected;
    for (const Point at : Squares({-1, -1}, {size.w + 2, size.h + 2})) {
      const Area square{on_floor(0, at)};
      const bool seen = map.grid(0).contains(at) &&
                        std::sqrt(squared_length(gap(viewer, square))) <= radius &&
                        map::sees(map, viewer, square);
      ASSERT_EQ(view.contains(at), seen) << at.x << ',' << at.y;
      if (seen) expected.push_back(at);
    }
    const auto listed = view.list();
    EXPECT_EQ(std::vector(listed.begin(), listed.end()), expected);
  }
}

TEST(Sight, LookoutSeesTheSameThroughEditsWhateverItKeeps) {
  for (int seed = 0; seed < 30 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size = seed % 2 == 0 ? Size{140, 9} : Size{12, 135};
    map::Map map = seed % 3 == 0 ? map_of(floor_from(open_rows(size.w, size.h))) : dice.map(size);
    map::Lookout lookout(map);
    for (int round = 0; round < 80; ++round) {
      const Area viewer{on_floor(0, dice.point(size)), {dice.between(1, 2), 1}};
      const std::int64_t radius = map::squared_radius(dice.between(0, 150));
      map::View view;
      view.compute(map, viewer, radius);
      const auto expected = view.list();
      ASSERT_EQ(lookout.visible(viewer, radius), std::vector(expected.begin(), expected.end()));
      for (const Point at : expected.first(round == 0 ? expected.size() : 0))
        ASSERT_TRUE(map::sees(map, viewer, {on_floor(0, at)}));
      for (int edits = round == 50 ? 100 : 1; edits > 0; --edits)
        must(map.set_terrain(on_floor(0, dice.point(size)), dice.chance(0.5) ? U'#' : U'.'));
    }
  }
}

TEST(Sight, TakesInEveryWallOfARoomAndNothingBehind) {
  std::vector<std::string> rows(9, std::string(22, '#'));
  for (int y = 2; y < 7; ++y) rows[y].replace(2, 18, 18, '.');
  Pathfinder finder(floor_from(rows));
  std::vector<Point> room;
  for (const Point at : Squares({1, 1}, {20, 7})) room.push_back(at);
  for (const Point eye : Squares({2, 2}, {18, 5}))
    EXPECT_EQ(must(finder.visible({on_floor(0, eye)})), room);
}

TEST(Line, IsTheSquaresNearestToTheTrueLineForAsLongAsTheStepsAreLegal) {
  for (int seed = 0; seed < 600 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const map::Map map = dice.map({18, 16});
    const StepRule rule(map, 0, map.physique_of(dice.kind()));
    const Point from = dice.place(rule);
    const Point to = dice.place(rule);
    if (!rule.fits(from)) continue;
    std::vector<Point> line;
    const Sweep sweep = sweep_line(rule, from, to, line);
    EXPECT_EQ(sweep.cost, cost_of(rule, line));
    EXPECT_EQ(sweep.clear, line.back() == to);
    std::vector<Point> by_places;
    EXPECT_EQ(sweep_line(Navigator(map, Ties::any).places(rule), from, to, by_places).cost,
              sweep.cost);
    EXPECT_EQ(by_places, line);
    if (!sweep.clear) {
      EXPECT_FALSE(rule.step(line.back(), sweep.stopped - line.back()));
      line.push_back(sweep.stopped);
    }
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const bool cardinal = map.movement() == Movement::cardinal;
    const int steps = cardinal ? span.x + span.y : std::max(span.x, span.y);
    EXPECT_LE(line.size(), steps + 1U);
    for (const Point at : line) {
      const int off = ((at.x - from.x) * (to.y - from.y)) - ((at.y - from.y) * (to.x - from.x));
      EXPECT_LE(2 * std::abs(off), steps);
    }
  }
}

}  // namespace
}  // namespace denizen::nav
