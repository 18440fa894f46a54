#pragma once

/// Returns the error of a failed Result from the calling function.
#define DENIZEN_TRY(...) DENIZEN_TRY_NUMBERED(__COUNTER__, __VA_ARGS__)

// Each use has a name of its own, since the argument may be a lambda with another use in it.
#define DENIZEN_TRY_NUMBERED(number, ...) DENIZEN_TRY_NAMED(number, __VA_ARGS__)
#define DENIZEN_TRY_NAMED(number, ...)                                                 \
  if (const auto& tried_##number = (__VA_ARGS__); static_cast<bool>(tried_##number)) { \
  } else                                                                               \
    return tried_##number.error()
