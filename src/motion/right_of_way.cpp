#include "motion/right_of_way.hpp"

#include <algorithm>

#include "motion/giving_up.hpp"
#include "motion/owner.hpp"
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
  errand_of(mover).seniority = std::min(
      errand_of(mover).seniority, state.now + handicap(mover.intent().urgency, mover.length()));
}

void give_up_rank(const State& state, Mover& mover) {
  errand_of(mover).seniority = state.now + handicap(Urgency::calm, 0);
  errand_of(mover).lent = {};
}

void note_moved(const State& state, Mover& mover, const Mover& by) {
  Errand& errand = errand_of(mover);
  const bool at_rest = mover.settled() && !mover.aside();
  if (at_rest) give_up_rank(state, mover);
  inherit_tries(mover, by);
  errand.progress = Progress::underway;
  errand.blocked_since = never;
  errand.route.swerving = 0;
}

void lend_rank(const Mover& mover, Mover& ahead) {
  if (outranks(mover, ahead))
    errand_of(ahead).seniority = std::clamp(errand_of(mover).seniority - GameTime{1}, GameTime{},
                                            errand_of(ahead).seniority);
}

Rank rank_of(const Mover& mover) {
  const Errand& errand = errand_of(mover);
  const bool nearly_there = mover.in_shaft() || (mover.booking() && mover.tries_spent() == 0);
  return std::min(errand.lent, {nearly_there ? GameTime{} : errand.seniority, mover.key});
}

bool outranks(const Mover& a, const Mover& b) {
  return std::pair(rank_of(a), a.key) < std::pair(rank_of(b), b.key);
}

void request_squares(State& state, Mover& mover, const Area& area) {
  drop_request(state, mover);
  errand_of(mover).request = Mark::of(area);
  state.occupancy.claim(mover, area, Claim::request);
}

void drop_request(State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  if (!errand.request) return;
  state.occupancy.release(mover, errand.request.area(), Claim::request);
  errand.request = {};
}

void wake_waiters(State& state, const Area& area) {
  state.occupancy.each(
      area,
      [&](Mover& waiter) {
        if (waiter.driver == Driver::library) wake(state, waiter);
      },
      Claim::request);
}

Mover* requester(const State& state, const Mover& mover, const Area& to, const Area& from) {
  Mover* first = nullptr;
  state.occupancy.each(
      to,
      [&](Mover& other) {
        // The host may leave its own bodies waiting for ever.
        const bool binds = other.driver == mover.driver || other.in_shaft();
        if (binds && outranks(other, first != nullptr ? *first : mover) &&
            !overlap(errand_of(other).request.area(), from))
          first = &other;
      },
      Claim::request);
  return first;
}

bool is_landing(const State& state, const Mover& mover, const Area& to, const Area& from) {
  if (state.shafts.empty() && state.map.floor(to.at.floor).pits.empty()) return false;
  const Mover* other = requester(state, mover, to, from);
  if (other == nullptr) return false;
  if (other->in_shaft()) return true;
  return !other->route().steps.empty() &&
         state.rule_for(*other).pit_under(other->at.point() + other->route().next());
}

bool same_errand(const Mover& a, const Mover& b) {
  return !a.aside() && !b.aside() &&
         (a.intent().goal == b.intent().goal ||
          (a.intent().quarry != BodyId::none && a.intent().quarry == b.intent().quarry));
}

bool keeps_its_place(const Mover& other, const Mover& mover) {
  return other.role == Role::monster && other.at_end() && !mover.aside() &&
         !mover.intent().passing && other.intent().right() >= mover.intent().right();
}

}  // namespace denizen::motion
