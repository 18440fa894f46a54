// Every body, by id and by name. A body keeps its address for as long as it exists.
#pragma once

#include <array>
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

 private:
  static constexpr std::size_t block = 16;

  struct Entry {
    BodyId id;
    Actor* actor;  // Null for one that has gone, until the next sweep.
  };

  std::size_t id_slot(BodyId id) const;
  std::size_t name_slot(std::string_view name) const;
  void sweep();

  std::deque<std::array<Actor, block>> pool_;
  std::vector<Actor*> spare_;
  std::vector<Entry> by_id_;
  // An open hash table of ids, as a set of strings would cost each body a tenth of its memory.
  // The id of one that has gone stays until the next sweep.
  std::vector<BodyId> by_name_ = std::vector<BodyId>(16);
};

}  // namespace denizen::mind
