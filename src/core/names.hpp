// Names for enumerators, and for things that were given none.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace denizen {

/// Empty for a value past the last, which is how readers and bindings list the words.
template <class Enum>
std::string_view word_for(Enum value, std::initializer_list<std::string_view> words) {
  const auto index = static_cast<std::size_t>(value);
  return index < words.size() ? words.begin()[index] : std::string_view{};
}

template <class Enum>
std::vector<std::string_view> words_of() {
  std::vector<std::string_view> words;
  while (!name_of(static_cast<Enum>(words.size())).empty())
    words.push_back(name_of(static_cast<Enum>(words.size())));
  return words;
}

/// `stem#number`, or with the first higher number that is not taken.
template <class Taken>
std::string unused_name(std::string_view stem, std::uint64_t number, const Taken& taken) {
  // Leaves room for the number within the limit for a name, without splitting a character.
  constexpr std::size_t longest_stem = 200;
  const std::string prefix = std::string(stem.size() <= longest_stem ? stem : "body") + '#';
  while (taken(prefix + std::to_string(number))) ++number;
  return prefix + std::to_string(number);
}

/// The stem of a name that `unused_name` could have made.
inline std::optional<std::string_view> made_up_stem(std::string_view name) {
  const std::size_t sign = name.find_last_not_of("0123456789");
  if (sign == std::string_view::npos || sign + 1 == name.size() || name[sign] != '#') return {};
  return name.substr(0, sign);
}

}  // namespace denizen
