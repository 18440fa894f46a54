// Names as level designers write them.
#pragma once

#include <denizen/dungeon.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace denizen::importing {

/// In lower case, split at marks, digits and capitals: `Wall_tops2` and `wallTops` are alike.
std::vector<std::string> words_of(std::string_view name);
/// The same words run together.
std::string plain(std::string_view name);
/// Whether `word` is one of `words`, which have a space between each two.
bool is_among(std::string_view word, std::string_view words);
/// `*` is any run of bytes and `?` any one. Case is ignored.
bool matches(std::string_view pattern, std::string_view name);
/// Case is ignored.
bool is_same_name(std::string_view a, std::string_view b);
/// For `up`, `top` or `north`, and so on, in lower case.
std::optional<Side> side_called(std::string_view word);
/// Each in quotes, cut short if there are many, and `none` for none.
std::string listed(std::span<const std::string> names);

}  // namespace denizen::importing
