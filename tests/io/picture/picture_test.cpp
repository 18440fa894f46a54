#include <denizen/picture.hpp>

#include "io/picture/plan.hpp"
#include "io/picture/theme.hpp"
#include "support/files.hpp"

namespace denizen::picture {
namespace {

using testing::HasSubstr;
using testing::Not;

Dungeon tower() {
  return must(Dungeon::create(
      {.kinds = {{.id = "rat"}},
       .floors = {{.id = "top", .rows = {"...."}},
                  {.id = "low", .rows = {"...."}, .monsters = {{"rat", "rat", {3, 0}}}}},
       .ways = {{.id = "ladder", .ends = {{{1, 3, 0}, {0, 3, 0}}}, .length_m = 12}}}));
}

/// A `+` for each square of the first floor that is shaded as a fit.
std::vector<std::string> shading(const Dungeon& dungeon, Size size) {
  const PictureOptions options{.kind = Kind{.size = size}, .square_px = 1};
  const Point corner = must(lay_out(subject_of(dungeon), options)).panels[0].corner;
  std::vector<std::string> rows = dungeon.def().floors[0].rows;
  for (const Shape& shape : must(draw(subject_of(dungeon), options)).shapes) {
    const auto* blocks = std::get_if<Blocks>(&shape.form);
    if (blocks == nullptr || shape.colour.rgb != colours::fit.rgb) continue;
    for (const Block& run : *blocks)
      rows[run.y - corner.y].replace(run.x - corner.x, run.w, run.w, '+');
  }
  return rows;
}

TEST(Picture, ShadesWhatABodyCanCover) {
  const Dungeon dungeon = floor_from({"..#.#..", "......#", "#.#.###"});
  EXPECT_THAT(shading(dungeon, {2, 2}), testing::ElementsAre("++#.#..", "++....#", "#.#.###"));
  EXPECT_THAT(shading(dungeon, {1, 3}), testing::ElementsAre(".+#+#..", ".+.+..#", "#+#+###"));
}

TEST(Picture, AClimberMovesAlongTheShaft) {
  World world = must(World::create(tower()));
  const Layout layout = must(lay_out(subject_of(world), {}));
  const Plan plan = must(Plan::create(subject_of(world), {}));
  must(world.order_climb(world.find_body("rat"), 0));
  must(world.advance(seconds(2.5)));
  const Text initial = std::get<Text>(plan.figures(subject_of(world)).shapes.back().form);
  const Spot low = layout.centre({{1, 3, 0}});
  const Spot top = layout.centre({{0, 3, 0}});
  EXPECT_EQ(initial.text, "r");
  EXPECT_EQ(initial.at.x, low.x);
  EXPECT_NEAR(initial.at.y, low.y + ((top.y - low.y) / 4), 2);
}

TEST(Picture, RemovedFloorsAreLeftOutAndTheRestGoFromTheTop) {
  World world = must(World::create(tower()));
  for (const char* id : {"first", "second"}) must(world.add_floor({.id = id, .rows = {".."}}));
  for (const int floor : {0, 2}) must(world.remove_floor(floor));
  ASSERT_EQ(must(world.add_floor({.id = "third", .rows = {".."}})), 2);
  const std::string svg = must(render_svg(world));
  EXPECT_EQ(must(lay_out(subject_of(world), {})).panels.size(), 3);
  EXPECT_LT(svg.find(">second<"), svg.find(">third<"));
  EXPECT_FALSE(render_svg(world, {.floors = {0}}));
}

TEST(Picture, NamesStayText) {
  DungeonDef def = tower().def();
  def.floors[0].id = "<b>&amp;";
  def.ways[0].id = std::string(200, 'w');
  const std::string svg = must(render_svg(must(Dungeon::create(def))));
  EXPECT_THAT(svg, HasSubstr(">&#60;b&#62;&#38;amp;</text>"));
  EXPECT_THAT(svg, Not(HasSubstr(std::string(30, 'w'))));
}

TEST(Picture, ShowsOnlyTheFloorsAskedFor) {
  const std::string svg = must(render_svg(tower(), {.floors = {0, 0}}));
  EXPECT_THAT(svg, HasSubstr(">top<"));
  EXPECT_THAT(svg, Not(HasSubstr(">low<")));
  EXPECT_THAT(svg, Not(HasSubstr(">rat<")));
}

TEST(Picture, DrawsADungeonThatAWorldRefuses) {
  DungeonDef def = tower().def();
  def.floors[1].rows = {"...#"};
  EXPECT_THAT(must(render_svg(must(Dungeon::create(def)))), HasSubstr(">rat<"));
}

TEST(Picture, FloorsNeverOverlap) {
  for (const int count : {1, 2, 7, 40}) {
    DungeonDef def;
    for (int i = 0; i < count; ++i)
      def.floors.push_back({.id = std::to_string(i), .rows = open_rows(5 + (i * 7 % 30), 3 + i)});
    const Dungeon dungeon = must(Dungeon::create(def));
    const Layout layout = must(lay_out(subject_of(dungeon), {}));
    const auto area = [&](const Layout::Panel& panel) {
      return Area{{0, panel.corner.x, panel.corner.y},
                  {panel.size.w * layout.square, panel.size.h * layout.square}};
    };
    for (const Layout::Panel& a : layout.panels) {
      EXPECT_LE(a.corner.x + area(a).size.w, layout.width);
      EXPECT_LE(a.corner.y + area(a).size.h, layout.height);
      for (const Layout::Panel& b : layout.panels)
        EXPECT_EQ(distance(area(a), area(b)) == 0, &a == &b);
    }
  }
}

TEST(Picture, RefusesBadOptions) {
  EXPECT_THAT(message_of(render_svg(tower(), {.floors = {2}})), HasSubstr("floor"));
  EXPECT_THAT(message_of(render_svg(tower(), {.square_px = 0})), HasSubstr("square_px"));
  EXPECT_FALSE(render_svg(tower(), {.kind = Kind{.size = {0, 9}}}));
  EXPECT_FALSE(render_svg(tower(), {.paths = {{.places = {{0, 4, 0}}}}}));
  EXPECT_FALSE(render_svg(tower(), {.paths = {{.places = {{-1, 0, 0}}}}}));
}

}  // namespace
}  // namespace denizen::picture
