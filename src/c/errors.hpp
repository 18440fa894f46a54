// Within the C interface a refusal is thrown, and `guard` makes a code of it at the border.
#pragma once

#include <denizen/denizen.h>

#include <denizen/result.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace denizen::c {

[[noreturn]] void fail(Error error);
/// `what cause`, as an invalid argument.
[[noreturn]] void fail(std::string_view what, std::string_view cause);
[[noreturn]] void fail_unknown(std::string_view what, std::string_view name);

/// Keeps the message of the exception being handled, and gives its code.
denizen_error_code caught() noexcept;

template <class Call>
denizen_error_code guard(const Call& call) noexcept {
  try {
    call();
    return DENIZEN_OK;
  } catch (...) {
    return caught();
  }
}

template <class T>
T must(Result<T> result) {
  if (!result) fail(result.error());
  return *std::move(result);
}
inline void must(const Result<>& result) {
  if (!result) fail(result.error());
}

template <class T>
T& need(T* pointer, std::string_view what) {
  if (pointer == nullptr) fail(what, "is null");
  return *pointer;
}

inline std::string_view text(const char* pointer, std::string_view what) {
  return &need(pointer, what);
}

int found(std::optional<int> index, std::string_view what, const char* name);

}  // namespace denizen::c
