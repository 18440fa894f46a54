#include "motion/budget.hpp"

#include "motion/owner.hpp"
#include "motion/setting_off.hpp"
#include "motion/weighing.hpp"

namespace denizen::motion {
namespace {

/// The budget pays for `crowd_size` ordinary searches in this time.
constexpr GameTime frame{16'384};
/// How far behind it may be. The first frame of a rush does that much work on top of its own.
constexpr GameTime credit = frame / 4;
constexpr std::int64_t ordinary_search = 256;
/// The frames that a long search made late are over, and later ones need not make up for them.
constexpr GameTime most_owed = 5 * frame;
/// For each body that waits, so that asking again costs little beside the searches.
constexpr GameTime time_between_tries{50};

constexpr std::size_t few_bodies = 8;
constexpr std::size_t small_floor = std::size_t{64} * 64;

GameTime deadline_of(const State& state, const Mover& mover) {
  const GameTime since = mover.is_planning() ? errand_of(mover).began : state.now;
  return since + (seconds(state.rules().plan_wait_s) * (lot_of(mover) + 1) / 1024);
}

}  // namespace

void charge(State& state, std::int64_t work) {
  const GameTime time = frame * work / (ordinary_search * state.rules().crowd_size);
  state.paid_at = std::min(std::max(state.paid_at, state.now) + time, state.now + most_owed);
}

bool must_wait(const State& state, const Mover& mover) {
  if (state.paid_at <= state.now + credit || must_get_out(state, mover)) return false;
  const int floor = mover.at.floor;
  return state.now < deadline_of(state, mover) &&
         (state.floors[floor].bodies.size() > few_bodies ||
          state.map.grid(floor).square_count() > small_floor);
}

GameTime next_try(const State& state, const Mover& mover) {
  const GameTime spread = time_between_tries * state.planners * (1024 + lot_of(mover)) / 1024;
  return std::min(deadline_of(state, mover), state.paid_at - credit + spread);
}

}  // namespace denizen::motion
