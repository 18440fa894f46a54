// Glyphs and the wording of messages.
#pragma once

#include <denizen/geometry.hpp>
#include <denizen/result.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace denizen {

/// Takes the first code point off `text`, which is not empty. Unset, with one byte taken, when that
/// is not UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text);
std::string to_utf8(char32_t code_point);

/// Safe for a terminal: control codes, direction overrides and stray bytes become escapes.
std::string printable(std::string_view text);
/// Printable, in double quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// With at most three decimals, whatever the locale.
std::string to_text(double number);
std::string to_text(Point point);
std::string to_text(Size size);

/// `unknown kind "rta"; did you mean "rat"?`, or with the known ones listed when none is near.
std::string unknown(std::string_view what, std::string_view name,
                    std::span<const std::string_view> known);

/// An error unless `low <= value <= high`, which no NaN is.
Result<> check_range(std::string_view what, double value, double low, double high);

}  // namespace denizen
