// Writing a long run of evenly spaced points quickly.
#pragma once

#include <cstdint>
#include <cstring>

#include "core/area.hpp"

namespace denizen::map {

/// How many points past the last one `write_stretch` may write over.
inline constexpr int stretch_overrun = 8;

/// No coordinate of the `count` points is negative, so each is added to as one word, and compilers
/// write several at once.
inline void write_stretch(Point first, Point step, int count, Point* out) {
  const auto word_of = [](Point point) {
    std::uint64_t word = 0;
    std::memcpy(&word, &point, sizeof word);
    return word;
  };
  std::uint64_t next = word_of(first);
  const std::uint64_t stride = word_of(first + step) - next;
  for (; count > 0; count -= stretch_overrun) {
    for (int i = 0; i < stretch_overrun; ++i, next += stride)
      std::memcpy(static_cast<void*>(out++), &next, sizeof next);
  }
}

}  // namespace denizen::map
