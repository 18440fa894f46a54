// Where a floor's last edits fell, so that each concerns only the routes that it touches.
#pragma once

#include <cstdint>
#include <vector>

#include "nav/rule/box.hpp"

namespace denizen::motion {

/// It goes with a count of edits. One that is counted and not noted here concerns everybody.
struct EditLog {
  struct Entry {
    std::uint32_t first = 0;  ///< The count before these edits.
    std::uint32_t end = 0;    ///< And after them.
    nav::Box squares;
    bool eases = false;  ///< Some body may now go where it could not, or more cheaply.
  };
  static constexpr std::size_t most_entries = 16;

  /// Counts one more.
  void note(std::uint32_t& count, const nav::Box& squares, bool eases) {
    if (entries.size() == most_entries) {
      if (const Entry oldest = entries[0]; oldest.end == entries[1].first) {
        entries[1].first = oldest.first;
        entries[1].squares.include(oldest.squares);
        entries[1].eases = entries[1].eases || oldest.eases;
      }
      entries.erase(entries.begin());
    }
    entries.push_back({count, count + 1, squares, eases});
    ++count;
  }

  /// Whether any edit since the count was `seen` may matter, by `matters(const Entry&)`.
  template <class Matters>
  bool any_since(std::uint32_t seen, std::uint32_t count, const Matters& matters) const {
    if (seen > count) return true;
    for (auto entry = entries.rbegin(); count > seen; count = entry++->first) {
      if (entry == entries.rend() || entry->end != count || matters(*entry)) return true;
    }
    return false;
  }

  std::vector<Entry> entries;  ///< Oldest first.
};

}  // namespace denizen::motion
