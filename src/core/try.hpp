#pragma once

/// Returns the error of a failed Result from the calling function.
#define DENIZEN_TRY(...)                                             \
  if (const auto& tried = (__VA_ARGS__); static_cast<bool>(tried)) { \
  } else                                                             \
    return tried.error()
