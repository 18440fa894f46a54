// Goals that the host sets, and stances.
#include "support/minds.hpp"

namespace denizen {
namespace {

using enum EventType;

class Goals : public testing::TestWithParam<Driver> {
 protected:
  static int mark(MindGame& game, const Area& area, double value = 1) {
    must(game.world.patch_layer("den", area.at.floor,
                                std::array{Patch{area.at.point(), value, area.size}}));
    return must(game.world.find_layer("den"));
  }
};
INSTANTIATE_TEST_SUITE_P(Drivers, Goals, testing::ValuesIn(all_drivers));

TEST_P(Goals, ItGoesThereAndKeepsItsQuarry) {
  for (const char* kind : {"man", "spider"}) {
    MindGame game(one_floor(open_rows(12, 6)), GetParam());
    game.party({0, 6, 0});
    const BodyId orc = game.put(kind, {0, 0, 0}, {});
    game.play(0.1);
    must(game.world.set_goal(orc, Goal::at({0, 3, 4})));
    game.play(6);
    EXPECT_EQ(game[orc].at, (Place{0, 3, 4}));
    EXPECT_EQ(game[orc].quarry, game.member());
    EXPECT_FALSE(game[orc].in_reach);
    game.party({0, 3, 3});
    game.play(1);
    EXPECT_TRUE(game[orc].in_reach);
    game.party({0, 8, 3});
    EXPECT_TRUE(game.is_at_rest());
    EXPECT_EQ(game.why(orc).text, "at its goal");
    must(game.world.clear_goal(orc));
    game.play(5);
    EXPECT_TRUE(game[orc].in_reach);
    EXPECT_EQ(game.count(noticed), 1);
    EXPECT_EQ(game.count(arrived) + game.count(gave_up), 0);
  }
}

TEST_P(Goals, ItGivesUpAndTheGoalLapsesWithItsHunt) {
  MindGame game(one_floor({"......#...", "......#...", "......#..."}), GetParam());
  game.party({0, 5, 0});
  const BodyId orc = game.put("man", {0, 0, 0}, {});
  game.play(0.1);
  game.party({0, 9, 0});
  for (int frame = 0; frame < 600 && game[orc].state == BodyState::hunting; ++frame) {
    must(game.world.set_goal(orc, Goal::at({0, 2, 2})));
    game.play(0.1);
  }
  EXPECT_EQ(game.count(gave_up), 1);
  game.play(5);
  EXPECT_EQ(game[orc].at, (Place{0, 0, 0}));
}

TEST_P(Goals, OneGivenInPeaceOutlastsAHunt) {
  MindGame game(one_floor({"......#...", "......#...", "......#..."}), GetParam());
  game.party({0, 9, 0});
  const BodyId orc = game.put("man", {0, 0, 0}, {});
  must(game.world.set_goal(orc, Goal::at({0, 2, 2})));
  game.play(3);
  game.party({0, 5, 0});
  game.play(3);
  game.party({0, 9, 0});
  game.play(60);
  EXPECT_EQ(game.count(noticed), 1);
  EXPECT_EQ(game.count(gave_up), 1);
  EXPECT_EQ(game[orc].at, (Place{0, 2, 2}));
  must(game.world.clear_goal(orc));
  game.play(3);
  EXPECT_EQ(game.count(home), 1);
}

TEST_P(Goals, ItLapsesWhenTheQuarryLeavesAndTheMonsterFollows) {
  MindGame game(tower(2, open_rows(8, 3), {6, 1}), GetParam());
  game.party({0, 6, 1});
  const BodyId orc = game.put("man", {0, 0, 0}, {});
  game.play(0.1);
  must(game.world.set_goal(orc, Goal::within(game[game.member()].area(), 3)));
  game.play(4);
  EXPECT_EQ(game.distance_to_party(orc), 3);
  game.party({1, 6, 1});
  game.party({1, 4, 1});
  game.play(15);
  EXPECT_TRUE(game[orc].in_reach);
}

TEST_P(Goals, ItMayBeOnAnotherFloor) {
  MindGame game(tower(3, open_rows(8, 3), {6, 1}), GetParam());
  game.party({0, 0, 2});
  const BodyId thief = game.put("man", {0, 1, 1}, {});
  game.play(0.1);
  must(game.world.set_goal(thief, Goal::at({2, 0, 0})));
  for (int frame = 0; frame < 400 && game[thief].at != Place{2, 0, 0}; ++frame) game.play(0.1);
  EXPECT_EQ(game[thief].at, (Place{2, 0, 0}));
  EXPECT_EQ(game.count(stayed_behind), 0);
  must(game.world.set_home(thief, game[thief].at));
  game.play(90);
  EXPECT_EQ(game.count(gave_up), 1);
}

TEST_P(Goals, EachOfAPackTakesAPlaceOfItsOwnOnALayer) {
  MindGame game(one_floor(open_rows(16, 8)), GetParam());
  const Area den{{0, 11, 2}, {3, 4}};
  const int layer = mark(game, den);
  std::vector<BodyId> pack;
  pack.reserve(7);
  for (int y = 0; y < 6; ++y) pack.push_back(game.put("man", {0, 0, y}, {}));
  pack.push_back(game.put("spider", {0, 2, 6}, {}));
  for (const BodyId id : pack) must(game.world.set_goal(id, Goal::on(layer)));
  game.play(25);
  for (const BodyId id : pack) EXPECT_TRUE(overlap(game[id].area(), den)) << game.why(id).text;
  EXPECT_TRUE(game.is_at_rest());

  const Area moved{{0, 1, 1}, {3, 4}};
  mark(game, den, 0);
  game.play(2);
  EXPECT_EQ(game.why(pack[0]).text, "waiting for a route to its goal");
  mark(game, moved);
  game.play(25);
  for (const BodyId id : pack) EXPECT_TRUE(overlap(game[id].area(), moved)) << game.why(id).text;
}

TEST_P(Goals, ALayerMayBeOnAnotherFloorAndAnOrderToItEnds) {
  MindGame game(tower(2, open_rows(8, 3), {6, 1}), GetParam());
  const BodyId sent = game.put("man", {0, 0, 0}, {});
  const BodyId ordered = game.put("man", {0, 0, 2}, {});
  const int layer = mark(game, {{1, 0, 0}, {1, 3}}, 0);
  must(game.world.order(ordered, Goal::on(layer)));
  must(game.world.set_goal(sent, Goal::on(layer)));
  game.play(1);
  EXPECT_EQ(game.all(arrived).at(0).status, PathStatus::partial);
  mark(game, {{1, 0, 0}, {1, 3}});
  must(game.world.order(ordered, Goal::on(layer)));
  game.play(25);
  EXPECT_EQ(game.all(arrived).at(1).status, PathStatus::reached);
  for (const BodyId id : {sent, ordered}) {
    EXPECT_EQ(game[id].at.floor, 1);
    EXPECT_EQ(game[id].at.x, 0);
  }
}

TEST_P(Goals, APassiveMonsterHuntsOnlyWhatTheHostSays) {
  MindGame game(one_floor(open_rows(12, 3)), GetParam());
  game.party({0, 6, 1});
  const BodyId calm = game.put("man", {0, 5, 1}, {.stance = Stance::passive}, {.pack = "gang"});
  const BodyId keen = game.put("man", {0, 11, 0}, {}, {.pack = "gang"});
  must(game.world.make_noise({0, 0, 0}, 50));
  game.play(5);
  EXPECT_TRUE(game[keen].in_reach);
  EXPECT_EQ(game.count(noticed, calm), 0);
  EXPECT_EQ(game.why(calm).unnoticed, Unnoticed::stance);
  must(game.world.alert(calm));
  game.party({0, 0, 1});
  game.play(5);
  EXPECT_TRUE(game[calm].in_reach);
  must(game.world.set_traits(keen, {.stance = Stance::passive}));
  game.play(0.1);
  EXPECT_EQ(game.count(gave_up, keen), 1);
}

TEST_P(Goals, ADefensivePetFightsOnlyWhatIsAtItOrItsLeader) {
  MindGame game(one_floor(open_rows(14, 5)), GetParam());
  game.party({0, 2, 2});
  const BodyId pet = game.put("dog", {0, 0, 2}, {.stance = Stance::defensive}, {.leader = "party"});
  const BodyId orc = game.put("man", {0, 6, 2}, {});
  must(game.world.set_held(orc, true));
  game.play(5);
  EXPECT_EQ(game.count(noticed, pet), 0);
  must(game.world.teleport(orc, {0, 3, 2}));
  game.play(4);
  EXPECT_EQ(game[pet].quarry, orc);
  EXPECT_TRUE(game[pet].in_reach);
  must(game.world.teleport(orc, {0, 6, 2}));
  game.play(4);
  EXPECT_EQ(game[pet].quarry, BodyId::none);
  EXPECT_LE(game.distance_to_party(pet), 2);
  EXPECT_TRUE(game.is_at_rest());
}

}  // namespace
}  // namespace denizen
