#pragma once

#include <cstddef>
#include <cstdlib>

#if defined(__GLIBC__)
#include <malloc.h>
#elif defined(__APPLE__)
#include <malloc/malloc.h>
#endif

namespace denizen::bench {

/// The bytes that are allocated now, or 0 where the C library cannot tell.
inline double heap_bytes() {
#if defined(__GLIBC__)
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
#elif defined(__APPLE__)
  return static_cast<double>(mstats().bytes_used);
#else
  return 0;
#endif
}

}  // namespace denizen::bench
