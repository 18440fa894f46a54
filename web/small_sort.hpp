// Comes before every source of the WebAssembly, and gives std::sort and std::stable_sort one body
// between them. The library's own cost a page two or three kilobytes at each place that sorts.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace denizen::web {

/// A range of any type, whose items are known by their indices.
struct Sortable {
  void* range;
  bool (*less)(void* range, std::ptrdiff_t a, std::ptrdiff_t b);
  void (*swap)(void* range, std::ptrdiff_t a, std::ptrdiff_t b);
};

[[gnu::noinline]] inline void sort_stably(const Sortable& items, std::ptrdiff_t count) {
  const auto less = [&](std::ptrdiff_t a, std::ptrdiff_t b) {
    return items.less(items.range, a, b);
  };
  // Most ranges are a few bodies, which are not worth an allocation.
  constexpr std::ptrdiff_t few = 12;
  if (count <= few) {
    for (std::ptrdiff_t next = 1; next < count; ++next) {
      for (auto at = next; at > 0 && less(at, at - 1); --at) items.swap(items.range, at, at - 1);
    }
    return;
  }
  std::vector<std::ptrdiff_t> order(static_cast<std::size_t>(count));
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), less);
  const auto source = order.begin();
  for (std::ptrdiff_t start = 0; start < count; ++start) {
    auto at = start;
    for (; source[at] != start; at = std::exchange(source[at], at))
      items.swap(items.range, at, source[at]);
    source[at] = at;
  }
}

template <class Iterator>
concept Indexed = requires(Iterator first) {
  first[0];
};

}  // namespace denizen::web

// Being constrained, these are chosen over the library's.
namespace std {

template <denizen::web::Indexed Iterator, class Less>
void stable_sort(Iterator first, Iterator last, Less less) {
  struct Range {
    Iterator first;
    Less& less;
  } whole{first, less};
  const auto compare = [](void* range, ptrdiff_t a, ptrdiff_t b) -> bool {
    const Range& it = *static_cast<Range*>(range);
    return it.less(it.first[a], it.first[b]);
  };
  const auto trade = [](void* range, ptrdiff_t a, ptrdiff_t b) {
    const Range& it = *static_cast<Range*>(range);
    std::iter_swap(it.first + a, it.first + b);
  };
  denizen::web::sort_stably({&whole, compare, trade}, last - first);
}

template <denizen::web::Indexed Iterator, class Less>
void sort(Iterator first, Iterator last, Less less) {
  std::stable_sort(first, last, less);
}

template <denizen::web::Indexed Iterator>
void sort(Iterator first, Iterator last) {
  std::stable_sort(first, last, std::less<>());
}

}  // namespace std
