// A sample of the bot's battles. `./dev soak` plays them all.
#include "support/battles.hpp"
#include "support/crowds.hpp"

namespace denizen {
namespace {

TEST(CrowdSoak, EveryTurnOfABattleIsAsAPlainSearchSays) {
  int strikes = 0;
  int shoves = 0;
  int shifts = 0;
  for (std::uint64_t seed = 0; seed < scenes(25, 2000); ++seed) {
    Battle battle(seed);
    EXPECT_EQ(battle.play(), "") << "seed " << seed;
    strikes += battle.strikes;
    shoves += battle.shoves;
    shifts += battle.shifts;
  }
  EXPECT_GT(strikes, 100);
  EXPECT_GT(shoves, 0);
  EXPECT_GT(shifts, 0);
}

TEST(Battle, ATurnThatIsCutWhereItMustPlanGoesOnAsAWholeOneWould) {
  EXPECT_EQ(Battle(961).play(), "");
}

}  // namespace
}  // namespace denizen
