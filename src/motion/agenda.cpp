#include "motion/agenda.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace denizen::motion {

void Agenda::set(Timer& timer, GameTime due, Phase phase) {
  const bool in_ring = !timer.sorted && timer.slot != Timer::unlisted;
  const bool same_slice = slice_of(due) == slice_of(timer.due);
  timer.due = due;
  timer.phase = phase;
  if (in_ring && same_slice) return;
  if (in_ring) links_[std::exchange(timer.slot, Timer::unlisted)].timer = nullptr;
  const std::int64_t ahead = slice_of(due) - sorted_to_;
  if (due != never && (ahead <= 0 || ahead >= slices)) return heap_.place(timer);
  if (timer.sorted) heap_.erase(timer);
  if (due != never) add_to_ring(timer);
}

void Agenda::add_to_ring(Timer& timer) {
  if (spare_ == 0) {
    spare_ = static_cast<std::uint32_t>(links_.size());
    links_.emplace_back();
  }
  const auto slice = static_cast<std::size_t>(slice_of(timer.due) % slices);
  timer.slot = std::exchange(spare_, links_[spare_].next);
  links_[timer.slot] = {&timer, std::exchange(heads_[slice], timer.slot)};
  last_filled_ = std::max(last_filled_, slice_of(timer.due));
  filled_[slice / 64] |= std::uint64_t{1} << (slice % 64);
}

/// A whole turn of the ring or more ahead if there is none.
std::int64_t Agenda::next_filled() const {
  std::int64_t slice = sorted_to_ + 1;
  if (slice > last_filled_) return slice + slices;
  for (; slice < sorted_to_ + slices; slice = (slice | 63) + 1) {
    const std::uint64_t ahead = filled_[(slice & (slices - 1)) / 64] >> (slice & 63);
    if (ahead != 0) return slice + std::countr_zero(ahead);
  }
  return slice;
}

void Agenda::sort(std::int64_t next) {
  sorted_to_ = next;
  const auto slice = static_cast<std::size_t>(next % slices);
  filled_[slice / 64] &= ~(std::uint64_t{1} << (slice % 64));
  // Those that were set first are mostly due first, and in that order they need no sifting.
  std::uint32_t oldest = 0;
  for (std::uint32_t& head = heads_[slice]; head != 0;)
    head = std::exchange(links_[head].next, std::exchange(oldest, head));
  for (std::uint32_t link = oldest; link != 0;) {
    // A spare link names nobody, or a copy would look for a body that has gone.
    if (Timer* timer = std::exchange(links_[link].timer, nullptr)) heap_.place(*timer);
    link = std::exchange(links_[link].next, std::exchange(spare_, link));
  }
}

}  // namespace denizen::motion
