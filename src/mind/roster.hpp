// Every body, by id and by name. A body keeps its address for as long as it exists.
#pragma once

#include <array>
#include <bit>
#include <deque>
#include <string_view>
#include <vector>

#include "mind/actor.hpp"

namespace denizen::mind {

class Roster {
 public:
  Roster() = default;
  Roster(const Roster&) = delete;
  /// Copies the bodies into its own memory, so every pointer to one of its own is void.
  Roster& operator=(const Roster& other);
  ~Roster() = default;

  /// The id is higher than any so far, and the name is free.
  Actor& add(BodyId id, std::string name);
  void erase(Actor& actor);

  Actor* find(BodyId id) const;
  Actor* find(std::string_view name) const;
  std::size_t size() const { return (pool_.size() * block) - spare_.size(); }

  /// By id.
  template <class Visit>
  void each(const Visit& visit) const {
    for (const Entry& entry : by_id_) {
      if (entry.actor != nullptr) visit(*entry.actor);
    }
  }
  /// The same for the living, in time that hardly depends on the dead.
  template <class Visit>
  void each_living(const Visit& visit) {
    for (std::size_t word = 0; word < living_.size(); ++word) {
      for (std::uint64_t left = living_[word]; left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        if (Actor* actor = by_id_[(word * 64) + bit].actor; actor != nullptr && actor->alive()) {
          visit(*actor);
        } else {
          living_[word] &= ~(std::uint64_t{1} << bit);
        }
      }
    }
  }

 private:
  static constexpr std::size_t block = 16;

  /// So that a body takes no more lines of the processor's cache than it must.
  struct alignas(64) Block : std::array<Actor, block> {};

  struct Entry {
    BodyId id;
    Actor* actor;  // Null for one that has gone, until the next sweep.
  };

  std::size_t id_slot(BodyId id) const;
  std::size_t name_slot(std::string_view name) const;
  void sweep();
  void mark_living(std::size_t slot);

  std::deque<Block> pool_;
  std::vector<Actor*> spare_;
  std::vector<Entry> by_id_;
  std::vector<std::uint64_t> living_;  // A bit for each of those, until it is found dead.
  // An open hash table of ids, as a set of strings would cost each body a tenth of its memory.
  // The id of one that has gone stays until the next sweep.
  std::vector<BodyId> by_name_ = std::vector<BodyId>(16);
};

}  // namespace denizen::mind
