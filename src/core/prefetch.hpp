#pragma once

#include <cstddef>

namespace denizen {

/// Asks the processor to fetch memory that will soon be read. It changes nothing.
inline void prefetch([[maybe_unused]] const void* address, [[maybe_unused]] std::size_t bytes = 1) {
#if defined(__GNUC__) && !defined(__wasm__)  // Which has no such hint.
  constexpr std::size_t line = 64;
  const auto* const first = static_cast<const char*>(address);
  for (std::size_t offset = 0; offset + 1 < bytes; offset += line)
    __builtin_prefetch(first + offset);
  __builtin_prefetch(first + bytes - 1);
  // Or GCC drops each call to a function that does nothing else.
  __asm__ volatile("");
#endif
}

}  // namespace denizen
