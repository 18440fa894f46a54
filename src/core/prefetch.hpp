#pragma once

#include <cstddef>

namespace denizen {

/// Asks the processor to fetch memory that will soon be read. It changes nothing.
inline void prefetch([[maybe_unused]] const void* address, [[maybe_unused]] std::size_t bytes = 1) {
#if defined(__GNUC__)
  constexpr std::size_t line = 64;
  for (std::size_t offset = 0; offset < bytes; offset += line)
    __builtin_prefetch(static_cast<const char*>(address) + offset);
#endif
}

}  // namespace denizen
