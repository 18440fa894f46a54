// A value for each of a few points of a floor, however large the floor is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <denizen/geometry.hpp>
#include <utility>
#include <vector>

namespace denizen::nav {

/// An open-addressed hash table that is cleared in constant time and keeps its memory.
template <class Value>
class PointTable {
 public:
  void clear() {
    count_ = 0;
    if (++round_ == 0) *this = {};
  }

  const Value* find(Point at) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[probe(key_of(at))];
    return slot.round == round_ ? &slot.value : nullptr;
  }

  /// Adds a default value if there is none, which may move the others.
  Value& operator[](Point at) {
    if (2 * count_ >= slots_.size()) grow();
    Slot& slot = slots_[probe(key_of(at))];
    if (slot.round != round_) {
      slot = {key_of(at), round_, Value{}};
      ++count_;
    }
    return slot.value;
  }

 private:
  struct Slot {
    std::uint32_t key = 0;
    std::uint32_t round = 0;
    Value value{};
  };

  static std::uint32_t key_of(Point at) {
    return (static_cast<std::uint32_t>(at.y) << 16U) + static_cast<std::uint32_t>(at.x);
  }

  std::size_t probe(std::uint32_t key) const {
    std::size_t index = (key * 0x9E3779B1U) >> shift_;
    while (slots_[index].round == round_ && slots_[index].key != key)
      index = (index + 1) & (slots_.size() - 1);
    return index;
  }

  [[gnu::noinline]] void grow() {
    --shift_;
    const auto old = std::exchange(slots_, std::vector<Slot>(std::size_t{1} << (32 - shift_)));
    for (const Slot& slot : old) {
      if (slot.round == round_) slots_[probe(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_;
  std::size_t count_ = 0;
  std::uint32_t round_ = 1;
  unsigned shift_ = 25;
};

}  // namespace denizen::nav
