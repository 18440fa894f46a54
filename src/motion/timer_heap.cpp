#include "motion/timer_heap.hpp"

#include <algorithm>

namespace denizen::motion {

void TimerHeap::place(Timer& timer) {
  if (!timer.sorted) {
    timer.sorted = true;
    timer.slot = static_cast<std::uint32_t>(heap_.size());
    heap_.emplace_back();
  }
  sift(timer.slot,
       {timer.due, (static_cast<std::uint64_t>(timer.phase) << 32U) | timer.key, &timer});
}

void TimerHeap::erase(Timer& timer) {
  const Entry last = heap_.back();
  heap_.pop_back();
  if (last.timer != &timer) sift(timer.slot, last);
  timer.slot = Timer::unlisted;
  timer.sorted = false;
}

void TimerHeap::sift(std::size_t slot, Entry entry) {
  for (; slot > 0 && entry.before(heap_[(slot - 1) / 2]); slot = (slot - 1) / 2)
    put(slot, heap_[(slot - 1) / 2]);
  for (std::size_t child = 0; (child = (slot * 2) + 1) < heap_.size(); slot = child) {
    child +=
        static_cast<std::size_t>(heap_[std::min(child + 1, heap_.size() - 1)].before(heap_[child]));
    if (!heap_[child].before(entry)) break;
    put(slot, heap_[child]);
  }
  put(slot, entry);
}

inline void TimerHeap::put(std::size_t slot, const Entry& entry) {
  heap_[slot] = entry;
  entry.timer->slot = static_cast<std::uint32_t>(slot);
}

}  // namespace denizen::motion
