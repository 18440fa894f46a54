#include "motion/traffic.hpp"

#include <algorithm>

#include "motion/booking.hpp"
#include "motion/editing.hpp"
#include "motion/giving_up.hpp"
#include "motion/giving_way.hpp"
#include "motion/owner.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/squeeze.hpp"
#include "motion/stepping.hpp"
#include "motion/weighing.hpp"
#include "nav/rule/brink.hpp"

namespace denizen::motion {
namespace {

using std::chrono::milliseconds;

// Squares that a swerve may add: round one body that will move on, and round a few that will not.
constexpr int short_swerve = 2;
constexpr int long_swerve = 10;

/// Behind more than this, it is in a crowd, where it is quicker to press on than to keep in line.
constexpr int longest_file = 8;

/// Ever more seldom, so that a long jam costs little.
GameTime next_look(const State& state, const Mover& mover) {
  const GameTime longest = milliseconds(mover.intent().urgency > Urgency::calm ? 1000 : 4000);
  if (mover.blocked_since() == never) return state.now + longest;
  return state.now +
         std::clamp<GameTime>(time_blocked(state, mover) / 4, milliseconds(200), longest);
}

/// For one with no step left to take.
GameTime rest(const State& state, Mover& mover) {
  Errand& errand = errand_of(mover);
  errand.lent = {};
  if (mover.aside()) {
    errand.progress = Progress::arrived;
    return errand.aside_until;
  }
  errand.seniority = never;
  errand.bar = Bar::none;
  return mover.progress() == Progress::arrived ? never : next_look(state, mover);
}

/// One standing body's try at its next step.
class Attempt {
 public:
  Attempt(State& state, Mover& mover, Gait gait)
      : state_(state), mover_(mover), errand_(errand_of(mover)), gait_(gait) {}

  GameTime run() {
    if (mover_.aside()) start_queueing(state_, mover_);
    if (mover_.route().steps.empty()) return rest(state_, mover_);
    if (errand_.seniority == never) take_rank(state_, mover_);
    review_tries(state_, mover_);
    if (barred() && !still_barred()) {
      lift_bar();
      // It has not been honoured meanwhile.
      if (mover_.booking()) {
        lose_booking(state_, mover_);
        return next_look(state_, mover_);
      }
    }
    if (step() || (fan_out(state_, mover_, crowd()) && step()) || get_out()) return again();
    if (mover_.blocked_since() == never) errand_.blocked_since = state_.now;
    Mover* blocker = crowd().blocker(mover_.route().next());
    if (blocker == nullptr) blocker = requester(state_, mover_, next());
    if (blocker != nullptr) {
      const int tries_before = mover_.tries_spent();
      errand_.progress = meet(*blocker);
      // What it has just tried may yet work.
      if (mover_.progress() == Progress::waiting && gait_ != Gait::steered &&
          mover_.tries_spent() == tries_before && blocker->doing() == Doing::standing &&
          is_gridlocked(state_, mover_, mover_.at.floor))
        errand_.progress = give_up_on(*blocker);
    } else if (awaits_booker()) {
      errand_.progress = bar(Bar::keeper, next());
    } else {  // The ground has changed under its route.
      errand_.route.planned = false;
    }
    return mover_.progress() == Progress::underway ? again() : wait(blocker);
  }

 private:
  Point next() const { return mover_.at.point() + mover_.route().next(); }
  Area swept() const { return hull(mover_.area(), mover_.area_at(next())); }
  GameTime again() const {
    return mover_.doing() == Doing::stepping ? never : next_look(state_, mover_);
  }
  Crowd crowd() const { return {state_, mover_, state_.now + next_step_time(state_, mover_)}; }
  bool is_impatient() const {
    return time_blocked(state_, mover_) >= seconds(state_.rules().patience_s);
  }
  bool has_waited_long() const { return motion::has_waited_long(state_, mover_); }

  bool awaits_booker() const { return must_keep_off(state_, mover_, next()); }

  /// Monsters never block the party.
  [[gnu::flatten, gnu::noinline]] bool step() {
    const Point here = mover_.at.point();
    const bool monster = mover_.role == Role::monster;
    const GameTime duration = next_step_time(state_, mover_);
    const Crowd others(state_, mover_, state_.now + duration);
    const nav::StepRule rule = state_.rule_for(mover_, monster ? &others : nullptr);
    const bool may_go = !rule.pit_under(next()) ||
                        (!mover_.aside() && nav::means_to_fall(rule, next(), mover_.intent().goal));
    if (!may_go || !rule.plunge(here, mover_.route().next()) ||
        (monster && (requester(state_, mover_, next()) != nullptr || awaits_booker())))
      return false;
    errand_.progress = Progress::underway;
    get_on(state_, mover_);
    if (gait_ == Gait::steered) return true;
    const Stride stride{static_cast<unsigned char>(mover_.route().steps.back()) + 1U};
    errand_.route.steps.pop_back();
    if (mover_.route().swerving > 0) --errand_.route.swerving;
    begin_step(state_, mover_, stride, duration);
    return true;
  }

  /// Nobody waits in what it never steps into while there is another way out.
  bool get_out() {
    // Two that keep dodging each other would both stay in it.
    if (mover_.aside() || !must_get_out(state_, mover_) ||
        (is_jostling(mover_) && !is_impatient()) || !plan_way_out(state_, mover_))
      return false;
    if (!step()) return false;
    spend_try(state_, mover_);
    return true;
  }

  bool go_round(int extra) {
    if (!swerve(state_, mover_, extra)) return false;
    lift_bar();
    return true;
  }
  Progress go() { return step() ? Progress::underway : Progress::waiting; }

  bool is_fellow(const Mover& other) const {
    return same_errand(mover_, other) && other.physique.size == mover_.physique.size;
  }
  /// In the other's place, it would wait for the same step.
  bool follows(const Mover& other) const {
    const std::vector<Point>& ahead = look_ahead(state_, mover_, 2);
    return ahead.size() == 3 && ahead[1] == other.at.point() && !other.route().steps.empty() &&
           ahead[2] == ahead[1] + other.route().next();
  }

  Progress meet(Mover& blocker) {
    const bool fellow = is_fellow(blocker);
    const bool may_swerve = !fellow && !mover_.intent().shared;
    if (blocker.doing() != Doing::standing)
      return !barred() && may_swerve && go_round(0) ? go() : Progress::waiting;
    if (is_fixture(blocker)) return meet_fixture(blocker);
    if (errand_of(blocker).planning != Planning::none) return hurry(blocker);
    if (has_its_place(blocker)) return bar(Bar::keeper, blocker.at.point());
    // Two that each took the other's bar for their own would never try again.
    if (Attempt ahead(state_, blocker, gait_);
        ahead.barred() && blocker.settled() && !overlap(ahead.barring_square(), mover_.area())) {
      if (!ahead.still_barred() && !has_waited_long()) return hurry(blocker);
      if (fellow && !mover_.booking())
        return bar(blocker.bar(), errand_of(blocker).barred_at.point());
      if (!barred() && !mover_.aside() && blocker.bar() == Bar::fixture &&
          corridor_of(state_, mover_).crosses(ahead.barring_square()) &&
          has_fixture(ahead.barring_square().at)) {
        bar(blocker.bar(), errand_of(blocker).barred_at.point());
        return go_round(long_swerve) ? go() : go_the_long_way();
      }
    }
    if (barred() && !overlap(blocker.area(), barring_square()) &&
        !overlap(swept(), barring_square()))
      return mover_.bar() == Bar::fixture ? go_the_long_way() : Progress::crowded_out;
    if (blocker.settled()) {
      if (go_round(blocker.engaged() || blocker.aside() ? short_swerve : long_swerve)) return go();
      return make_room(blocker);
    }
    const bool head_on = next_blocker(state_, blocker) == &mover_;
    if (!head_on && !has_waited_long()) {
      if (fellow) lend_rank(mover_, blocker);
      if (fellow || blocker.blocked_since() == never || file_moves(blocker))
        return Progress::waiting;
    }
    if (fellow && !head_on && !mover_.booking() && follows(blocker)) return Progress::waiting;
    if ((head_on || may_swerve) && go_round(head_on ? short_swerve : 0)) return go();
    if (outranks(mover_, blocker)) return make_room(blocker);
    return head_on ? hurry(blocker) : Progress::waiting;
  }

  /// For a body that has yet to find out that it is its move.
  Progress hurry(Mover& other) {
    if (gait_ == Gait::timed && other.driver == Driver::library) wake(state_, other);
    return Progress::waiting;
  }

  /// Whether it is the tail of a straight file whose head can step.
  bool file_moves(const Mover& tail) const {
    const Mover* link = &tail;
    for (int left = longest_file; left > 0; --left) {
      if (link->route().steps.empty() || link->route().next() != mover_.route().next())
        return false;
      link = next_blocker(state_, *link);
      if (link == nullptr || link->doing() == Doing::stepping) return true;
    }
    return false;
  }

  bool has_fixture(Place square) const {
    return state_.occupancy.any(square, [&](const Mover& other) {
      return &other != &mover_ && other.blocks() && is_fixture(other);
    });
  }

  /// The gentlest means first. Once it has waited long, one that is sure to get it on.
  Progress make_room(Mover& blocker) {
    const int reach = mover_.length() + blocker.length();
    if (is_fellow(blocker) && !blocker.at_end()) share_tries(mover_, blocker);
    if (!has_tries(mover_)) {
      give_up_rank(state_, mover_);
      if (press(reach, Manner::alone)) return Progress::underway;
      return blocker.settled() ? bar(Bar::keeper, blocker.at.point()) : Progress::waiting;
    }
    lift_bar();
    if ((gait_ != Gait::steered || mover_.driver == Driver::host) &&
        shift_along(state_, mover_, blocker))
      return Progress::waiting;
    // One that jostles disturbs nobody else who has arrived, if it can help it.
    if (is_jostling(mover_) && blocker.at_end()) {
      if (press(reach, Manner::sparing)) return Progress::underway;
      if (!is_impatient()) return Progress::waiting;
    }
    if (press(1)) return Progress::underway;
    if (!blocker.engaged() && !has_waited_long() &&
        give_way(state_, blocker, mover_, corridor_of(state_, mover_).swept))
      return Progress::waiting;
    if (press(reach) || press(reach, Manner::pushing)) return Progress::underway;
    if (go_by_the_corner(blocker)) return Progress::waiting;
    if (has_waited_long()) give_up_rank(state_, mover_);
    return Progress::waiting;
  }

  Progress give_up_on(const Mover& blocker) {
    // A hunter may find another way to a place. An order has to end in time.
    if (mover_.booking() && mover_.intent().quarry != BodyId::none) lose_booking(state_, mover_);
    return bar(Bar::keeper, blocker.at.point());
  }

  /// Whom a squeeze may move: nobody, those under way, those at rest too, or a whole chain of them.
  enum class Manner : std::uint8_t { alone, sparing, plain, pushing };

  bool press(int longest, Manner manner = Manner::plain) {
    const auto may_move = [&](const Mover& other) {
      if (manner == Manner::alone || is_fixture(other) || has_its_place(other)) return false;
      if (manner != Manner::sparing) return other.settled() || outranks(mover_, other);
      return !other.at_end() && (outranks(mover_, other) || (is_impatient() && in_ring(other)));
    };
    const Terms terms{longest, std::cref(may_move), manner == Manner::pushing};
    if (gait_ == Gait::steered) return false;
    if (squeeze(state_, mover_, terms)) {
      lift_bar();
      return true;
    }
    // Nobody changes places with one that steps into a pit, so the others go first.
    if (!terms.pushing || gait_ != Gait::timed || !state_.rule_for(mover_).pit_under(next()))
      return false;
    const auto shoves = rearrange(state_, mover_, swept(), {}, terms);
    if (!shoves) return false;
    begin_rearranging(state_, mover_, *shoves, {});
    request_squares(state_, mover_, swept());
    return true;
  }

  /// One that steps across a corner into a pit cannot change places with a body on that corner. So
  /// it makes two straight steps of that, and can.
  bool go_by_the_corner(const Mover& blocker) {
    const nav::StepRule rule = state_.rule_for(mover_);
    const Point here = mover_.at.point();
    const Point move = mover_.route().next();
    if (!nav::is_diagonal(move) || !rule.pit_under(next())) return false;
    for (const Point first : {Point{move.x, 0}, Point{0, move.y}}) {
      if (!overlap(mover_.area_at(here + first), blocker.area()) || !rule.step(here, first) ||
          !rule.plunge(here + first, move - first))
        continue;
      splice(mover_, std::array{here, here + first, next()}, 1);
      return true;
    }
    return false;
  }

  /// Those that wait for each other's places in a ring have to go round together.
  bool in_ring(const Mover& other) const {
    const Mover* link = &other;
    for (int left = longest_file; left > 0 && link != nullptr; --left) {
      if (link->tries_spent() == 0 || link->blocked_since() == never) break;
      const Area wanted = link->area_at(link->route().end(link->at.point()));
      if (overlap(wanted, mover_.area())) return true;
      link = occupier(state_, *link, wanted);
    }
    return false;
  }

  /// Hunters with no place of their own queue behind those that have one, unless they can get
  /// nearer than those could.
  bool is_fixture(const Mover& other) const {
    const bool placed =
        other.engaged() || (other.booking() && other.at_end() && same_errand(mover_, other) &&
                            other.route().reaches == mover_.route().reaches);
    return !makes_way(state_, other, mover_) || (placed && !mover_.booking());
  }

  /// It stands where the mover's route ends, with as good a right to be there.
  bool has_its_place(const Mover& other) const {
    if (mover_.booking() || !keeps_its_place(other, mover_) || must_get_out(state_, mover_))
      return false;
    const Intent& intent = mover_.intent();
    if (intent.shared && mover_.route().reaches) return other.intent().goal == intent.goal;
    return overlap(other.area(), mover_.area_at(mover_.route().end(mover_.at.point())));
  }

  Progress meet_fixture(const Mover& fixture) {
    open_doors_toward(state_, mover_, fixture.area());
    const Goal& goal = mover_.intent().goal;
    // No way round helps against the quarry itself, or those that have the places next to it.
    if (!mover_.booking() && goal.type != GoalType::at &&
        (fixture.area() == goal.target ||
         ((fixture.engaged() || fixture.booking()) && fixture.intent().goal.target == goal.target)))
      return bar(Bar::keeper, fixture.at.point());
    if (go_round(long_swerve)) return go();
    bar(Bar::fixture, fixture.at.point());
    return go_the_long_way();
  }

  Progress go_the_long_way() {
    if (mover_.aside()) return Progress::crowded_out;
    // A wary plan leads through fellow hunters, so it may meet the same bar.
    if ((mover_.booking() || (is_impatient() && mover_.route().reaches)) && has_tries(mover_) &&
        plan_warily(state_, mover_) && !corridor_of(state_, mover_).crosses(barring_square())) {
      spend_try(state_, mover_);  // Those that hunt it may bar each way in turn.
      errand_.bar = Bar::none;
      return mover_.route().steps.empty() ? Progress::waiting : go();
    }
    drop_booking(state_, mover_);
    return Progress::crowded_out;
  }

  Area barring_square() const { return {on_floor(mover_.at.floor, errand_.barred_at.point())}; }

  /// Giving way is another errand, to which its bar does not apply.
  bool barred() const { return mover_.bar() != Bar::none && !mover_.aside(); }
  Progress bar(Bar why, Point square) {
    if (!mover_.aside()) {
      errand_.bar = why;
      errand_.barred_at = nav::SmallPoint::of(square);
    }
    return Progress::crowded_out;
  }
  void lift_bar() {
    if (barred()) errand_.bar = Bar::none;
  }

  bool still_barred() const {
    // With no step left, it is at a mouth whose shaft is full for good.
    if (mover_.route().steps.empty() || awaits_booker()) return true;
    return state_.occupancy.any(barring_square().at, [&](const Mover& other) {
      return &other != &mover_ && other.blocks() && other.doing() != Doing::stepping &&
             (is_fixture(other) || (mover_.bar() == Bar::keeper && other.settled()));
    });
  }

  GameTime wait(const Mover* blocker) {
    // An errand out of the way that cannot be run must not keep it from its own business.
    if (mover_.aside() && (mover_.settled() || has_waited_long())) errand_.route.planned = false;
    GameTime look = next_look(state_, mover_);
    if (blocker == nullptr || mover_.route().steps.empty()) return look;
    // Walking at the heels of one that is as quick loses no time.
    const bool keeps_pace = gait_ == Gait::steered && blocker->progress() == Progress::underway &&
                            !blocker->frozen(state_.now) && !blocker->aside() &&
                            blocker->physique.speed >= mover_.physique.speed;
    if (keeps_pace && mover_.progress() == Progress::waiting) errand_.progress = Progress::underway;
    if (blocker->role == Role::monster && !keeps_pace) start_queueing(state_, mover_);
    if (!mover_.settled() && gait_ != Gait::steered)
      request_squares(state_, mover_,
                      nav::is_diagonal(mover_.route().next()) ? swept() : mover_.area_at(next()));
    if (blocker->doing() != Doing::stepping) return look;
    const GameTime on_its_heels = blocker->due - next_step_time(state_, mover_);
    return std::min(on_its_heels > state_.now ? on_its_heels : blocker->due,
                    state_.now + std::chrono::seconds(1));
  }

  State& state_;
  Mover& mover_;
  Errand& errand_;
  Gait gait_;
};

}  // namespace

Mover* next_blocker(const State& state, const Mover& mover) {
  if (mover.doing() != Doing::standing || !mover.route().planned || mover.route().steps.empty() ||
      mover.role != Role::monster)
    return nullptr;
  const Point direction = mover.route().next();
  Mover* blocker = Crowd(state, mover, state.now).blocker(direction);
  return blocker != nullptr ? blocker : requester(state, mover, mover.at.point() + direction);
}

bool squeezes_in(const State& state, const Mover& mover, const Area& mouth) {
  if (mover.blocked_since() == never || mover.aside() || !mover.route().planned ||
      mover.intent().goal != Goal::cover(mouth) || !mover.route().reaches)
    return false;
  const GameTime long_ago = state.now - long_wait(state);
  bool stuck = false;
  bool barred = false;
  state.occupancy.each(mouth, [&](const Mover& other) {
    if (!other.blocks()) return;
    barred = barred || !makes_way(state, other, mover);
    stuck = stuck || (!same_errand(other, mover) && distance(other.area(), mover.area()) <= 1 &&
                      std::ssize(mover.route().steps) <= other.length() + 1 &&
                      std::min(mover.blocked_since(), other.blocked_since()) <= long_ago);
  });
  return stuck && !barred;
}

GameTime walk(State& state, Mover& mover, Gait gait) { return Attempt(state, mover, gait).run(); }

GameTime await_turn(State& state, Mover& mover) {
  if (mover.route().steps.empty()) return rest(state, mover);
  if (mover.blocked_since() != never || mover.aside()) start_queueing(state, mover);
  return next_look(state, mover);
}

}  // namespace denizen::motion
