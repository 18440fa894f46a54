#pragma once

#include <cstddef>

namespace denizen::bench {

/// How often this thread has called `new`.
std::size_t allocations();

}  // namespace denizen::bench
