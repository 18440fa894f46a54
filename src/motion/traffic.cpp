#include "motion/traffic.hpp"

#include <algorithm>
#include <tuple>

#include "motion/giving_way.hpp"
#include "motion/obstacles.hpp"
#include "motion/planning.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

using std::chrono::milliseconds;

// Squares that a way round may add.
constexpr int swerve = 2;
constexpr int detour = 10;

constexpr int near_quarry = 5;  ///< From here on hunters spread out instead of queueing.
constexpr int longest_ring = 12;
constexpr int conflicts_before_squeezing = 8;
constexpr int steps_held_aside = 3;

/// Gives whether it is on its way. Monsters never block the party.
bool try_step(State& state, Mover& mover) {
  const Point from = mover.at.point();
  const Point direction = mover.route.next();
  const auto obstacles = all_bodies(state, mover);
  const auto cost =
      state.rule_for(mover, mover.role == Role::party ? nullptr : &obstacles).step(from, direction);
  if (!cost) return false;
  mover.route.steps.pop_back();
  mover.progress = Progress::underway;
  const GameTime duration = state.time_for(mover, *cost);
  if (mover.aside())
    mover.aside_until =
        std::max(mover.aside_until, state.now + (duration * (1 + steps_held_aside)));
  begin_step(state, mover, from + direction, duration);
  return true;
}

/// Ever more seldom, so that a long jam costs little.
GameTime next_look(const State& state, const Mover& mover) {
  const GameTime longest = milliseconds(mover.intent.urgency > Urgency::calm ? 1000 : 4000);
  const GameTime waited =
      mover.blocked_since == never ? longest * 4 : state.now - mover.blocked_since;
  return state.now + std::clamp<GameTime>(waited / 4, milliseconds(200), longest);
}

bool same_errand(const Mover& a, const Mover& b) {
  if (a.aside() || b.aside() || a.intent.urgency != b.intent.urgency) return false;
  // One that cannot get there must not hold up one that can.
  if (a.route.reaches && !b.route.reaches) return false;
  return a.intent.goal == b.intent.goal ||
         (a.intent.quarry != BodyId::none && a.intent.quarry == b.intent.quarry);
}

bool fighting(const Mover& mover) {
  return mover.intent.quarry != BodyId::none && mover.progress == Progress::arrived &&
         !mover.aside();
}

/// It has no business that it could be getting on with.
bool idling(const Mover& mover) {
  return !fighting(mover) &&
         (mover.progress == Progress::arrived || mover.progress == Progress::no_nearer);
}

int squares_of(const Mover& mover) { return mover.physique.size.w * mover.physique.size.h; }

/// Right of way, as a strict order so that two never take turns to pass each other.
bool outranks(const Mover& a, const Mover& b) {
  return std::tuple(a.aside(), a.intent.urgency, squares_of(a)) >
         std::tuple(b.aside(), b.intent.urgency, squares_of(b));
}

/// Whether each waits for the next in a ring. Two that meet head-on are the smallest ring.
bool in_deadlock(const State& state, const Mover& mover, const Mover& blocker, int longest) {
  const Mover* link = &blocker;
  for (int length = 1; length < longest && link != nullptr && link->doing == Doing::standing &&
                       movable(state, *link);
       ++length) {
    link = next_blocker(state, *link);
    if (link == &mover) return true;
  }
  return false;
}

/// It stands where the mover's route ends, with as good a right to be there.
bool has_its_place(const Mover& mover, const Mover& blocker) {
  if (mover.aside() || blocker.aside() ||
      mover.intent.urgency > std::max(blocker.intent.urgency, Urgency::calm))
    return false;
  if (mover.route.steps.size() > limits::body_side || (mover.intent.shared && mover.route.reaches))
    return false;
  // A mouth is there to be passed through, even if somebody's home is on it.
  if (mover.intent.goal.type == GoalType::cover && mover.route.reaches) return false;
  const Point end = mover.route.end(mover.at.point());
  const bool belongs = blocker.progress == Progress::arrived || !mover.route.reaches;
  return belongs && blocker.intent.urgency != Urgency::none &&
         overlap(mover.area_at(end), blocker.area());
}

/// One blocked step, and what to do about it. `underway` means that the mover has begun a move.
class Encounter {
 public:
  Encounter(State& state, Mover& mover, Mover& blocker)
      : state_(state),
        mover_(mover),
        blocker_(blocker),
        impatient_(state.now - mover.blocked_since >= seconds(state.rules().patience_s)) {}

  Progress resolve() {
    if (fan_out(state_, mover_) && try_step(state_, mover_)) return Progress::underway;
    if (blocker_.doing == Doing::stepping)
      return impatient_ && round(swerve) ? Progress::underway : Progress::waiting;
    if (!movable(state_, blocker_)) return pass_fixture();
    if (in_deadlock(state_, mover_, blocker_, impatient_ ? longest_ring : 2)) return untangle();
    if (same_errand(mover_, blocker_)) return queue();
    if (idling(blocker_)) return has_its_place(mover_, blocker_) ? queue() : ask_aside();
    if (!fighting(blocker_) && outranks(mover_, blocker_) && blocker_.blocked_since != never &&
        !blocker_.aside())
      return ask_aside();
    return overtake();
  }

 private:
  bool round(int extra) { return go_round(state_, mover_, extra) && try_step(state_, mover_); }
  Progress stay_behind() const {
    return blocker_.settled() ? Progress::crowded_out : Progress::waiting;
  }
  bool worn_out() const { return mover_.conflicts >= conflicts_before_squeezing; }
  bool get_past() {
    return swap_with(state_, mover_, blocker_) || round(detour) || squeeze_past(state_, mover_);
  }

  /// The party, or a monster that is frozen or that the host moves.
  Progress pass_fixture() {
    if (round(detour)) return Progress::underway;
    const bool may_go_far = impatient_ && !mover_.aside() && mover_.route.reaches &&
                            !overlap(blocker_.area(), mover_.intent.goal.target);
    if (may_go_far && plan_warily(state_, mover_))
      return try_step(state_, mover_) ? Progress::underway : Progress::waiting;
    const bool moving_on =
        blocker_.role == Role::monster && !blocker_.frozen(state_.now) && !blocker_.settled();
    return moving_on ? Progress::waiting : Progress::crowded_out;
  }

  Progress queue() {
    const bool near = distance(mover_.area(), mover_.intent.goal.target) <= near_quarry;
    const bool may_spread = mover_.intent.goal.type == GoalType::within
                                ? near || !mover_.intent.shared
                                : mover_.intent.goal.type != GoalType::at && near;
    if (may_spread && blocker_.settled() && round(detour)) return Progress::underway;
    return stay_behind();
  }

  Progress ask_aside() {
    // Two that must change order in a passage would otherwise step aside for each other for ever.
    if (round(swerve) || (worn_out() && get_past())) return Progress::underway;
    if (give_way(state_, blocker_, mover_, Effort::sidestep)) return Progress::waiting;
    if (swap_with(state_, mover_, blocker_) || round(detour)) return Progress::underway;
    if (give_way(state_, blocker_, mover_, Effort::back_off) ||
        give_way(state_, blocker_, mover_, Effort::push_out))
      return Progress::waiting;
    return impatient_ && squeeze_past(state_, mover_) ? Progress::underway : Progress::crowded_out;
  }

  Progress untangle() {
    if (round(swerve) || swap_with(state_, mover_, blocker_) ||
        (worn_out() && squeeze_past(state_, mover_)))
      return Progress::underway;
    // One that is already getting out of the way goes on; otherwise the small make room.
    const auto standing = [](const Mover& body) {
      return std::tuple(body.aside(), squares_of(body), body.intent.urgency, ~body.key);
    };
    const bool yields = standing(mover_) < standing(blocker_);
    Mover& weak = yields ? mover_ : blocker_;
    Mover& strong = yields ? blocker_ : mover_;
    for (const Effort effort : {Effort::sidestep, Effort::back_off}) {
      if (give_way(state_, weak, strong, effort)) return made_way(weak);
    }
    if (give_way(state_, strong, weak, Effort::back_off)) return made_way(strong);
    return impatient_ && squeeze_past(state_, mover_) ? Progress::underway : Progress::waiting;
  }

  Progress made_way(const Mover& yielder) {
    return &yielder == &mover_ && try_step(state_, mover_) ? Progress::underway : Progress::waiting;
  }

  /// Behind one with other business, which is held up or fighting.
  Progress overtake() {
    const bool stuck = blocker_.settled() || impatient_;
    if (stuck && round(detour)) return Progress::underway;
    // Passing is of use only if what holds up the other does not hold up the mover too.
    if (!impatient_ || steps_to_daylight(state_, mover_) == 0) return stay_behind();
    if (!fighting(blocker_) && !worn_out()) return ask_aside();
    return squeeze_past(state_, mover_) ? Progress::underway : stay_behind();
  }

  State& state_;
  Mover& mover_;
  Mover& blocker_;
  bool impatient_;
};

/// For one with no step left to take.
GameTime rest(const State& state, Mover& mover) {
  if (!mover.aside()) return mover.progress == Progress::arrived ? never : next_look(state, mover);
  mover.progress = Progress::arrived;
  return mover.aside_until;
}

}  // namespace

Mover* next_blocker(const State& state, const Mover& mover) {
  if (mover.doing != Doing::standing || !mover.route.planned || mover.route.steps.empty() ||
      mover.role != Role::monster)
    return nullptr;
  return blocker_of(state, mover, mover.at.point(), mover.route.next());
}

GameTime walk(State& state, Mover& mover) {
  if (mover.aside()) start_queueing(state, mover);
  if (mover.route.steps.empty()) return rest(state, mover);
  if (try_step(state, mover)) return never;
  if (mover.blocked_since == never) mover.blocked_since = state.now;
  Mover* blocker = next_blocker(state, mover);
  if (blocker == nullptr) {  // The ground has changed under its route.
    mover.route.planned = false;
    return next_look(state, mover);
  }
  const Progress progress = Encounter(state, mover, *blocker).resolve();
  if (progress == Progress::underway) return never;
  mover.progress = progress;
  // An errand that cannot be run must not keep it from its own business.
  if (mover.aside() && state.now > mover.aside_until &&
      state.now - mover.blocked_since > seconds(state.rules().patience_s) * 2) {
    mover.route.planned = false;
  }
  if (blocker->role == Role::monster) start_queueing(state, mover);
  const GameTime look = next_look(state, mover);
  return blocker->doing == Doing::stepping
             ? std::min(blocker->due, state.now + std::chrono::seconds(1))
             : look;
}

GameTime watch(State& state, Mover& mover) {
  if (mover.route.steps.empty()) return rest(state, mover);
  Mover* blocker = next_blocker(state, mover);
  if (blocker == nullptr) {
    mover.blocked_since = never;
    mover.progress = Progress::underway;
    return next_look(state, mover);
  }
  if (mover.blocked_since == never) mover.blocked_since = state.now;
  const bool monster = blocker->role == Role::monster;
  const bool askable = monster && blocker->doing == Doing::standing &&
                       !blocker->frozen(state.now) && idling(*blocker) &&
                       !same_errand(mover, *blocker) && !has_its_place(mover, *blocker);
  const bool asked = askable && (give_way(state, *blocker, mover, Effort::sidestep) ||
                                 give_way(state, *blocker, mover, Effort::back_off));
  // Walking at the heels of one that is as quick loses no time.
  const bool held_up = blocker->progress != Progress::underway || asked ||
                       blocker->frozen(state.now) || blocker->physique.speed < mover.physique.speed;
  const Progress wait = !asked && blocker->settled() ? Progress::crowded_out : Progress::waiting;
  mover.progress = held_up ? wait : Progress::underway;
  if (monster && held_up) start_queueing(state, mover);
  return next_look(state, mover);
}

}  // namespace denizen::motion
