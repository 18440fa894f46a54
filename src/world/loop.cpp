#include "world/loop.hpp"

#include "core/prefetch.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "mind/attention/looking.hpp"
#include "mind/attention/waiting.hpp"
#include "mind/conduct/horde.hpp"
#include "mind/think.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "packs/arrival.hpp"
#include "packs/legs.hpp"
#include "packs/membership.hpp"
#include "packs/roaming.hpp"

namespace denizen::world {
namespace {

using motion::Phase;

void follow_through(State& state) {
  while (state.sides_changed || !state.sight_changes.empty() || !state.glimpses.empty() ||
         !state.roused.empty()) {
    mind::sense_changes(state);
    packs::spread_alarm(state);
  }
}

void run(State& state, motion::Timer& timer) {
  if (timer.phase == Phase::hour) {
    survey_wandering_floors(state);
    packs::strike_hour(state);
  } else if (timer.phase != Phase::pack) {
    auto& actor = static_cast<Actor&>(timer);
    mind::run_timer(state, actor);
    if (state.rules().quiet_floors && packs::breaks_quiet(actor))
      packs::wake_floor(state, actor.at.floor);
  } else if (auto& group = static_cast<packs::Group&>(timer);
             group.tour || packs::any_alive(state, group)) {
    if (!group.tour) survey(state, group.floor);
    packs::roam(state, group);
  } else {
    packs::clear(state, group);
  }
  follow_through(state);
}

/// By their rate so far, since a long rest would otherwise copy all its events several times.
void make_room_for_events(std::vector<Event>& events, GameTime spent, GameTime whole) {
  // It may be stopped early, so the guess is bounded.
  constexpr double most = 500'000;
  if (spent <= whole / 32) return;
  const double expected =
      std::min(most, static_cast<double>(events.size()) / share_of({}, whole, spent));
  if (expected > static_cast<double>(events.capacity()))
    events.reserve(static_cast<std::size_t>(1.25 * expected));
}

void run_until(State& state, GameTime until, const std::function<bool(const Event&)>& stops) {
  const GameTime began = state.now;
  for (std::size_t judged = 0;;) {
    for (; stops && judged < state.events.size(); ++judged) {
      if (stops(state.events[judged])) until = state.now;
    }
    // A large crowd does not stay in the processor's cache from one step to the next.
    motion::Timer* timer = state.agenda.first(
        until, [](const void* soon) { prefetch(soon, sizeof(Actor)); },
        [&](const motion::Timer* next, bool again) {
          if (next->phase == Phase::arrive || next->phase == Phase::act)
            motion::prefetch_ground(state, *static_cast<const Actor*>(next), again);
        });
    if (state.sight_awaited && until > state.now &&
        (timer == nullptr || timer->due > state.now || timer->phase == Phase::act)) {
      mind::stop_awaiting_sight(state);
      follow_through(state);
      continue;
    }
    if (timer == nullptr || (timer->due == until && timer->phase == Phase::act)) break;
    state.now = timer->due;
    if (timer->phase == Phase::hour)
      make_room_for_events(state.events, state.now - began, until - began);
    run(state, *timer);
  }
  state.now = until;
}

}  // namespace

Result<GameTime> advance(State& state, GameTime duration,
                         const std::function<bool(const Event&)>& stops) {
  DENIZEN_TRY(check_range("the time in seconds", to_seconds(duration), 0, limits::duration_s));
  DENIZEN_TRY(check_range("the game's age in seconds", to_seconds(state.now + duration), 0,
                          limits::game_time_s));
  const GameTime began = state.now;
  packs::hide_legs(state);
  run_until(state, began + duration, stops);
  mind::prepare_fields(state, state.now - began);
  state.published.swap(state.events);
  state.events.clear();
  return state.now - began;
}

void settle(State& state, std::optional<int> floor) {
  mind::note_host_change(state, floor);
  catch_up(state);
}

void catch_up(State& state) {
  packs::review_legs(state);
  if (state.loading) return;
  follow_through(state);
  run_until(state, state.now, {});
}

Result<> rethink(State& state, Actor& actor) {
  motion::wake(state, actor);
  settle(state, actor.at.floor);
  return {};
}

}  // namespace denizen::world
