// The one budget for the searches that minds start. docs/frames.md says what a game sees of it.
//
// Work is counted in places looked at, by figures that no cache has a say in, and is paid off by
// game time. A thought that begins while the budget is spent puts off any long search. The body
// then tries again until its own deadline, and the deadlines of a crowd are spread evenly, so that
// more work than the budget can ever pay for is spread evenly too.
#pragma once

#include "motion/state.hpp"

namespace denizen::motion {

/// The work of all searches so far. Only a difference within one call means anything.
inline std::int64_t work_done(const State& state) {
  return state.tools.navigator.work() + state.tools.flood.work() + state.tools.spare_flood.work();
}
void charge(State& state, std::int64_t work);

/// For a body that is about to think: whether it must put off its searches.
bool must_wait(const State& state, const Mover& mover);
/// For one that has: when to think again.
GameTime next_try(const State& state, const Mover& mover);

/// Runs `search()`, and charges its work.
template <class Search>
void on_budget(State& state, const Search& search) {
  const std::int64_t before = work_done(state);
  search();
  if (const std::int64_t work = work_done(state) - before; work != 0) charge(state, work);
}

/// Runs `think()` on the budget. False if it has put off a search.
template <class Think>
bool think_on_budget(State& state, const Mover& mover, const Think& think) {
  // The host waits for the party, and for those whose turns it takes.
  const bool counts = mover.role == Role::monster && mover.driver != Driver::turn;
  if (counts && state.paid_at > state.now && must_wait(state, mover))
    state.thought = Thought::brief;
  counts ? on_budget(state, think) : think();
  return std::exchange(state.thought, Thought::free) != Thought::put_off;
}

}  // namespace denizen::motion
