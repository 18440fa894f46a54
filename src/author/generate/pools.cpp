#include "author/generate/pools.hpp"

#include <numeric>

namespace denizen::author {
namespace {

constexpr Glyph water_glyph = U'~';
// The largest first. The smallest still lets an eel swim round another.
constexpr std::array<Size, 4> pool_sizes{{{6, 4}, {4, 4}, {4, 3}, {3, 3}}};
constexpr int squares_an_eel = 7;

std::optional<Area> site_in(const Plan& plan, const Chamber& chamber, Size size) {
  const auto off_middle = [&](const Area& area) {
    return squared_length(middle_of(area) - middle_of(chamber.area));
  };
  std::optional<Area> best;
  for (const Point at : Squares(chamber.area)) {
    const Area pool = rect(at, size);
    if ((!best || off_middle(pool) < off_middle(*best)) &&
        throughout(pool, [&](Point square) { return plan.is_site(square, 1); }) &&
        !plan.any_use(pool, Plan::doorstep))
      best = pool;
  }
  return best;
}

}  // namespace

Kind eel() {
  return {.id = "eel",
          .width_m = 0.3,
          .height_m = 0.3,
          .speed_mps = 4,
          .opens_doors = false,
          .costs = {{"water", 1}, {"*", std::nullopt}}};
}

std::optional<PlacedPack> add_pool(Plan& plan, Random random) {
  std::vector<int> rooms(plan.chambers.size());
  std::iota(rooms.begin(), rooms.end(), 0);
  random.shuffle(rooms);
  for (const Size size : pool_sizes) {
    for (const int room : rooms) {
      const Chamber& chamber = plan.chambers[room];
      const auto pool = chamber.has_mouth ? std::nullopt : site_in(plan, chamber, size);
      if (!pool) continue;
      plan.glyphs.fill(*pool, water_glyph);
      plan.uses.fill(*pool, Plan::taken);
      PlacedPack eels{eel().id, {}};
      for (const Point square : Squares(*pool)) eels.members.push_back(square);
      random.shuffle(eels.members);
      eels.members.resize(eels.members.size() / squares_an_eel);
      return eels;
    }
  }
  return std::nullopt;
}

}  // namespace denizen::author
