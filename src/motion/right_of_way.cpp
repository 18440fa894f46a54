#include "motion/right_of_way.hpp"

#include <algorithm>

#include "motion/placing.hpp"

namespace denizen::motion {
namespace {

// A large body needs several squares at once, and a small one is quicker out of the way. These are
// long enough to decide most meetings, and short enough that nobody starves behind an endless
// stream.
constexpr GameTime head_start_a_square = std::chrono::seconds(30);
constexpr GameTime head_start_an_urgency = std::chrono::seconds(120);

constexpr GameTime handicap(Urgency urgency, int length) {
  return (head_start_an_urgency *
          (static_cast<int>(Urgency::following) - static_cast<int>(urgency))) +
         (head_start_a_square * (limits::body_side - length));
}

}  // namespace

void take_rank(const State& state, Mover& mover) {
  mover.seniority =
      std::min(mover.seniority, state.now + handicap(mover.intent.urgency, mover.length()));
}

void give_up_rank(const State& state, Mover& mover) {
  mover.seniority = state.now + handicap(Urgency::none, 0);
  mover.lent = {};
}

void note_moved(const State& state, Mover& mover, const Mover& by) {
  const bool at_rest = mover.settled() && !mover.aside();
  if (at_rest) give_up_rank(state, mover);
  if (mover.at_end()) mover.ripple = 0;
  if (at_rest || mover.ripple > 0)
    mover.ripple =
        static_cast<std::uint8_t>(std::clamp<int>(by.ripple + 1, mover.ripple, last_ripple));
  mover.progress = Progress::underway;
  mover.blocked_since = never;
  mover.route.swerving = 0;
}

void lend_rank(const Mover& mover, Mover& ahead) {
  if (outranks(mover, ahead))
    ahead.seniority = std::clamp(mover.seniority - GameTime{1}, GameTime{}, ahead.seniority);
}

Rank rank_of(const Mover& mover) {
  const bool nearly_there = mover.in_shaft() || (mover.booking && mover.ripple == 0);
  return std::min(mover.lent, {nearly_there ? GameTime{} : mover.seniority, mover.key});
}

bool outranks(const Mover& a, const Mover& b) {
  return std::pair(rank_of(a), a.key) < std::pair(rank_of(b), b.key);
}

void wish_for(State& state, Mover& mover, const Area& area) {
  drop_wish(state, mover);
  mover.wish = Mark::of(area);
  state.occupancy.claim(mover, area, Occupancy::nowhere, Claim::wish);
}

void drop_wish(State& state, Mover& mover) {
  if (!mover.wish) return;
  state.occupancy.release(mover, mover.wish.area(), Occupancy::nowhere, Claim::wish);
  mover.wish = {};
}

void wake_waiters(State& state, const Area& area) {
  state.occupancy.each(
      area,
      [&](Mover& waiter) {
        if (waiter.driver == Driver::library) wake(state, waiter);
      },
      Claim::wish);
}

Mover* wisher(const State& state, const Mover& mover, const Area& to, const Area& from) {
  Mover* first = nullptr;
  state.occupancy.each(
      to,
      [&](Mover& other) {
        // The host may leave its own bodies waiting for ever.
        const bool binds = other.driver == mover.driver || other.in_shaft();
        if (binds && outranks(other, first != nullptr ? *first : mover) &&
            !overlap(other.wish.area(), from))
          first = &other;
      },
      Claim::wish);
  return first;
}

bool is_landing(const State& state, const Mover& mover, const Area& to, const Area& from) {
  if (state.lanes.empty() && state.map.floor(to.at.floor).pits.empty()) return false;
  const Mover* other = wisher(state, mover, to, from);
  if (other == nullptr) return false;
  if (other->in_shaft()) return true;
  return !other->route.steps.empty() &&
         state.rule_for(*other).pit_under(other->at.point() + other->route.next());
}

bool same_errand(const Mover& a, const Mover& b) {
  return !a.aside() && !b.aside() &&
         (a.intent.goal == b.intent.goal ||
          (a.intent.quarry != BodyId::none && a.intent.quarry == b.intent.quarry));
}

bool keeps_its_place(const Mover& other, const Mover& mover) {
  return other.role == Role::monster && other.at_end() && !mover.aside() && !mover.intent.passing &&
         other.intent.right() >= mover.intent.right();
}

}  // namespace denizen::motion
