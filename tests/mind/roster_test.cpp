#include "mind/roster.hpp"

#include <gtest/gtest.h>

#include <memory>

namespace denizen::mind {
namespace {

TEST(Roster, ABodyFillsEightLinesOfTheCache) {
#if defined(__GLIBCXX__) && defined(__LP64__)
  Roster roster;
  for (std::uint32_t id = 1; id <= 40; ++id) {
    void* address = &roster.add(BodyId{id}, std::to_string(id));
    std::size_t room = 512;
    EXPECT_NE(std::align(64, sizeof(Actor), address, room), nullptr);
  }
#else
  GTEST_SKIP() << "its size is tuned for the GNU library on 64 bits";
#endif
}

}  // namespace
}  // namespace denizen::mind
