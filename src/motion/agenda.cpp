#include "motion/agenda.hpp"

#include <algorithm>

namespace denizen::motion {
namespace {

// Half the depth of a binary heap, so half as many timers are touched on the way down.
constexpr std::size_t arity = 4;

}  // namespace

void Agenda::set(Timer& timer, GameTime due, Phase phase) {
  timer.due = due;
  timer.phase = phase;
  if (due != never) {
    if (timer.slot == Timer::unlisted) {
      timer.slot = static_cast<std::uint32_t>(heap_.size());
      heap_.emplace_back();
    }
    sift(timer.slot, {due, (static_cast<std::uint64_t>(phase) << 32U) | timer.key, &timer});
  } else if (timer.slot != Timer::unlisted) {
    const Entry last = heap_.back();
    heap_.pop_back();
    if (last.timer != &timer) sift(timer.slot, last);
    timer.slot = Timer::unlisted;
  }
}

void Agenda::sift(std::size_t slot, const Entry& entry) {
  while (slot > 0 && entry.before(heap_[(slot - 1) / arity])) {
    put(slot, heap_[(slot - 1) / arity]);
    slot = (slot - 1) / arity;
  }
  for (std::size_t child = (slot * arity) + 1; child < heap_.size(); child = (slot * arity) + 1) {
    std::size_t least = child;
    for (const std::size_t end = std::min(child + arity, heap_.size()); ++child < end;) {
      if (heap_[child].before(heap_[least])) least = child;
    }
    if (!heap_[least].before(entry)) break;
    put(slot, heap_[least]);
    slot = least;
  }
  put(slot, entry);
}

void Agenda::put(std::size_t slot, const Entry& entry) {
  heap_[slot] = entry;
  entry.timer->slot = static_cast<std::uint32_t>(slot);
}

}  // namespace denizen::motion
