#include "motion/agenda.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>

#include "core/random.hpp"

namespace denizen::motion {
namespace {

TEST(Agenda, GivesWhatAScanOfAllTimersDoes) {
  Random random(1, "agenda");
  std::vector<Timer> timers(60);
  for (std::uint32_t key = 0; key < timers.size(); ++key) timers[key].key = key;
  Agenda agenda;
  GameTime now{};
  // Within a slice, within the ring, about its edge and far beyond it.
  const auto later = [&] {
    return now +
           GameTime{random.between(0, std::array{2, 9000, 2'200'000, 90'000'000}[random.below(4)])};
  };
  const auto set = [&](Timer& timer) {
    const GameTime due = random.chance(0.1) ? never : later();
    agenda.set(timer, due, static_cast<Phase>(random.below(5)));
  };
  for (int round = 0; round < 50'000; ++round) {
    set(timers[random.below(timers.size())]);
    Timer& least =
        *std::min_element(timers.begin(), timers.end(), [](const Timer& a, const Timer& b) {
          return std::tie(a.due, a.phase, a.key) < std::tie(b.due, b.phase, b.key);
        });
    const GameTime until = later();
    ASSERT_EQ(agenda.first(
                  until, [](const Timer*) {}, [](const Timer*, bool) {}),
              least.due <= until ? &least : nullptr)
        << round;
    now = std::min(until, least.due);
    if (least.due <= until) set(least);
  }
}

}  // namespace
}  // namespace denizen::motion
