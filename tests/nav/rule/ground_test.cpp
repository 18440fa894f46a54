// The step rule against the manual's sentences, read from the definitions with nothing shared.
#include "nav/reference.hpp"
#include "nav/rule/goal.hpp"
#include "nav/survey/places.hpp"

namespace denizen::nav {
namespace {

class PlainGround {
 public:
  PlainGround(const Dungeon& dungeon, Kind kind) : dungeon_(dungeon), kind_(std::move(kind)) {
    for (const Edge& edge : dungeon.def().floors[0].edges)
      edges_[{edge.at, edge.at + map::move_out(edge.side)}] = edge;
  }

  bool fits(Point at) const {
    for (const Point square : Squares(at, kind_.size)) {
      if (!cost_of(square)) return false;
      for (const Point next : {square + Point{1, 0}, square + Point{0, 1}}) {
        if (overlap({on_floor(0, at), kind_.size}, {on_floor(0, next)}) && stops(square, next) &&
            stops(next, square))
          return false;
      }
    }
    const auto swallows = [&](const Way& pit) {
      return kind_.height_m <= pit.max_height_m.value_or(9) &&
             hull({pit.ends[0], pit.size}, {on_floor(0, at), kind_.size}) ==
                 Area{pit.ends[0], pit.size};
    };
    return kind_.flies ||
           std::none_of(dungeon_.def().ways.begin(), dungeon_.def().ways.end(), swallows);
  }

  std::optional<double> step(Point from, Point move) const {
    if (!fits(from + move) || !gets_by(from, move)) return std::nullopt;
    double dearest = 0;
    for (const Point square : Squares(from + move, kind_.size))
      dearest = std::max(dearest, *cost_of(square));
    return dearest *
           (is_diagonal(move) && dungeon_.def().movement == Movement::octile ? std::sqrt(2) : 1);
  }

 private:
  std::optional<double> cost_of(const Terrain& terrain) const {
    const bool anyway = (terrain.walkable || (terrain.flyable && kind_.flies)) &&
                        (!terrain.opens_to || kind_.opens_doors) &&
                        kind_.height_m <= terrain.max_height_m.value_or(9) &&
                        (!terrain.max_width_m || kind_.size == Size{});
    std::optional<double> cost = terrain.cost;
    for (const TerrainCost& own : kind_.costs) {
      if (own.terrain == terrain.name) return own.cost;
      if (own.terrain == "*") cost = own.cost;
    }
    return anyway ? cost : std::nullopt;
  }

  std::optional<double> cost_of(Point square) const {
    const Area area{on_floor(0, square)};
    if (!overlap({{}, dungeon_.floor_size(0)}, area)) return std::nullopt;
    for (const FurnitureDef& piece : dungeon_.def().floors[0].furniture) {
      if (piece.at == square) return std::nullopt;
    }
    return cost_of(dungeon_.terrain(area.at));
  }

  bool stops(Point from, Point to) const {
    const bool outwards = edges_.contains({from, to});
    if (!outwards && !edges_.contains({to, from})) return false;
    const Edge& edge = edges_.at(outwards ? std::pair{from, to} : std::pair{to, from});
    if (edge.one_way && !outwards) return true;
    for (const Terrain& terrain : builtin_terrains()) {
      if (terrain.glyph == edge.glyph && edge.glyph != U'.')
        return !cost_of(terrain) && (!edge.one_way || terrain.walkable);
    }
    return false;
  }

  bool crosses_none(Point from, Point to) const {
    for (const Point offset : Squares({}, kind_.size)) {
      if (stops(from + offset, to + offset)) return false;
    }
    return true;
  }

  bool gets_by(Point from, Point move) const {
    if (!is_diagonal(move)) return crosses_none(from, from + move);
    int unwalled = 0;
    int open = 0;
    for (const Point via : {from + Point{move.x, 0}, from + Point{0, move.y}}) {
      if (!crosses_none(from, via) || !crosses_none(via, from + move)) continue;
      ++unwalled;
      open += fits(via) ? 1 : 0;
    }
    const CutCorners cut = dungeon_.def().rules.cut_corners;
    return cut == CutCorners::both ? unwalled > 0 : open >= (cut == CutCorners::one ? 1 : 2);
  }

  const Dungeon& dungeon_;
  Kind kind_;
  std::map<std::pair<Point, Point>, Edge> edges_;
};

TEST(Ground, EveryStepIsWhatTheManualSays) {
  int steps = 0;
  for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Size size{dice.between(1, 12), dice.between(1, 12)};
    const Dungeon dungeon = must(Dungeon::create(dice.dungeon(size)));
    const Kind kind = dice.kind();
    const PlainGround plain(dungeon, kind);
    const StepRule rule(map_of(dungeon), 0, map_of(dungeon).physique_of(kind));
    Navigator navigator(rule.map(), Ties::fixed);
    const Places& places = navigator.places(rule);
    for (const Point at : Squares({}, size)) {
      ASSERT_EQ(rule.fits(at), plain.fits(at));
      ASSERT_EQ(places.fits(at), plain.fits(at));
      if (!rule.fits(at)) continue;
      for (const Point move : rule.moves()) {
        const auto cost = rule.step(at, move);
        ASSERT_NEAR(cost ? to_squares(*cost) : -1, plain.step(at, move).value_or(-1), 1e-6);
        ASSERT_EQ(places.step(at, move), cost);
        steps += cost ? 1 : 0;
      }
    }
  }
  EXPECT_GT(steps, 10'000);
}

TEST(Ground, ABodyIsNextToAndSeesAnySquareThatItCouldStepToPastACorner) {
  for (const CutCorners cut : {CutCorners::none, CutCorners::one, CutCorners::both}) {
    for (const char a : std::string_view(".#+\"|")) {
      for (const char b : std::string_view(".#+\"|")) {
        const Dungeon dungeon =
            must(Dungeon::create({.rules = {.cut_corners = cut},
                                  .floors = {{.id = "main", .rows = {{'.', a}, {b, '.'}}}}}));
        const Area here{{0, 0, 0}};
        const Area there{{0, 1, 1}};
        const bool steps = StepRule(map_of(dungeon), 0, {}).step({0, 0}, {1, 1}).has_value();
        if (a == '#' && b == '#') {
          EXPECT_EQ(steps, cut == CutCorners::both);
          EXPECT_EQ(Pathfinder(dungeon).sees(here, there), steps);
        }
        if (!steps || cut == CutCorners::none) continue;
        EXPECT_TRUE(meets(map_of(dungeon), here, Goal::next_to(there))) << a << b;
        EXPECT_TRUE(Pathfinder(dungeon).sees(here, there)) << a << b;
      }
    }
  }
}

TEST(Ground, WithoutDiagonalReachOnlySidesAreNextToABody) {
  const map::Map map = map_of(must(Dungeon::create(
      {.rules = {.diagonal_reach = false}, .floors = {{.id = "main", .rows = open_rows(4, 4)}}})));
  const Area spider{{0, 1, 1}, {2, 2}};
  int places = 0;
  for (const Point at : Squares({}, {4, 4}))
    places +=
        !overlap(spider, {on_floor(0, at)}) && meets(map, {on_floor(0, at)}, Goal::next_to(spider))
            ? 1
            : 0;
  EXPECT_EQ(places, 8);
}

TEST(Ground, AnEdgeDoesWhatItsGlyphDoesOnASquare) {
  struct Row {
    Glyph glyph;
    bool steps, sees, fires, next_to;
  };
  for (const Row row : {Row{U'#', false, false, false, false},
                        {U'+', true, false, false, false},
                        {U'\u00B1', false, false, false, false},
                        {U'\'', true, true, true, true},
                        {U'|', false, true, true, false},
                        {U'"', true, false, true, true}}) {
    Pathfinder finder(must(Dungeon::create(
        {.floors = {{.id = "main", .rows = {".."}, .edges = {{{0, 0}, Side::east, row.glyph}}}}})));
    const Area here{{0, 0, 0}};
    const Area there{{0, 1, 0}};
    EXPECT_EQ(must(finder.path({}, here.at, Goal::at(there.at))).cost == 1, row.steps);
    EXPECT_EQ(finder.fits({.size = {2, 1}}, here.at), row.steps);
    EXPECT_EQ(finder.sees(here, there), row.sees);
    EXPECT_EQ(finder.line_of_fire(here, there), row.fires);
    EXPECT_EQ(must(finder.path({}, here.at, Goal::next_to(there), 0)).status == PathStatus::reached,
              row.next_to);
  }
}

TEST(Ground, ACutCornerDoesNotLeakPastADoorInTheMouthOfACorridor) {
  Pathfinder finder(
      must(Dungeon::create({.rules = {.cut_corners = CutCorners::one},
                            .floors = {{.id = "main",
                                        .rows = {".##", "...", ".##"},
                                        .edges = {{{1, 1}, Side::west, U'\u00B1'}}}}})));
  EXPECT_EQ(must(finder.path({}, {0, 0, 0}, Goal::at({0, 2, 1}))).status, PathStatus::partial);
}

TEST(Ground, AOneWayGateLetsABodyOfAnySizeOutAndNotIn) {
  Pathfinder finder(
      must(Dungeon::create({.floors = {{.id = "main",
                                        .rows = open_rows(6, 2),
                                        .edges = {{{2, 0}, Side::east, U'#', true},
                                                  {{2, 1}, Side::east, U'#', true}}}}})));
  for (const Size size : {Size{}, Size{2, 2}}) {
    EXPECT_EQ(must(finder.path({.size = size}, {0, 0, 0}, Goal::at({0, 4, 0}))).cost, 4);
    EXPECT_EQ(must(finder.path({.size = size}, {0, 4, 0}, Goal::at({0, 0, 0}))).places.back().x, 3);
  }
}

TEST(Ground, ABurrowerStaysOnTheMap) {
  const Pathfinder finder(floor_from({"##", "##"}));
  const Kind worm{.size = {2, 1}, .costs = {{"wall", 2}}};
  EXPECT_TRUE(finder.fits(worm, {0, 0, 1}));
  EXPECT_FALSE(finder.fits(worm, {0, 1, 1}));
}

TEST(Ground, APathfinderTakesNewCostsForEveryQuery) {
  Pathfinder finder(floor_from({".~#.", "...."}));
  for (int cost = 1; cost < 600; ++cost) {
    const Kind kind{.costs = {{"*", cost}}};
    ASSERT_EQ(must(finder.path(kind, {0, 1, 0}, Goal::at({0, 3, 0}))).cost, 4 * cost);
  }
  EXPECT_EQ(finder.path({.costs = {{"watr", 1}}}, {}, Goal::at({})).error().pointer, "/costs/watr");
}

}  // namespace
}  // namespace denizen::nav
