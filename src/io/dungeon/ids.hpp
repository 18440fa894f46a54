#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "core/names.hpp"

namespace denizen::io {

/// Makes up an id from `stem(item)` for each item that has none.
template <class T, class Stem>
void fill_in_ids(std::vector<T>& items, const Stem& stem) {
  std::set<std::string_view> taken;
  for (const T& item : items) {
    if (!item.id.empty()) taken.insert(item.id);
  }
  std::uint64_t number = 0;
  for (T& item : items) {
    if (!item.id.empty()) continue;
    item.id =
        unused_name(stem(item), ++number, [&](std::string_view id) { return taken.contains(id); });
    taken.insert(item.id);
  }
}

}  // namespace denizen::io
