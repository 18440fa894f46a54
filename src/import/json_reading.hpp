// For other tools' JSON, which has keys of its own, and `null` for what is not there.
#pragma once

#include "io/file/file.hpp"
#include "io/json/values.hpp"

namespace denizen::importing {

inline std::optional<io::Json> present(io::Json object, std::string_view key) {
  const auto value = object.find(key);
  return value && !value->is(io::JsonType::null) ? value : std::nullopt;
}

template <class T>
Result<> read_present(io::Json object, std::string_view key, T& out) {
  const auto value = present(object, key);
  return value ? io::read(*value, out) : Result<>{};
}

/// Calls `visit(item)` for each item of the list at `key`, if there is one.
template <class Visit>
Result<> each_item(io::Json object, std::string_view key, const Visit& visit) {
  const auto list = present(object, key);
  if (!list) return {};
  if (!list->is(io::JsonType::list)) return list->mismatch("a list");
  for (const io::Json item : *list) {
    DENIZEN_TRY(visit(item));
  }
  return {};
}

inline Result<> of_file(const std::filesystem::path& path, const Result<>& outcome) {
  return outcome ? outcome : io::in_file(path, outcome.error());
}

/// The same outcome, as a fault of this value.
inline Result<> blamed_on(io::Json json, const Result<>& outcome) {
  return outcome ? outcome : json.blame(outcome.error());
}

}  // namespace denizen::importing
